"""A wheel is all that the game needs."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path
from urllib.parse import urljoin

import pytest

from tests.support.server import Server, open_url

ROOT = Path(__file__).parent.parent
PACKAGES = {"server": "", "controller": "controller", "display": "display", "shared": "shared"}


def run(*arguments):
    done = subprocess.run([sys.executable, "-m", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, so that nothing left by an earlier build can stand in for a forgotten file."""
    copy = tmp_path_factory.mktemp("source")
    for folder in PACKAGES:
        shutil.copytree(
            ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__", ".*")
        )
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture(scope="module")
def wheel(source):
    run("build", "--wheel", "--no-isolation", source)
    return next((source / "dist").glob("*.whl"))


def test_the_wheel_holds_every_file_and_only_one_package(source, wheel):
    wanted = {
        Path("domino_party", package, path.relative_to(source / folder)).as_posix()
        for folder, package in PACKAGES.items()
        for path in (source / folder).rglob("*")
        if path.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == wanted


def test_the_wheel_serves_the_game_from_outside_the_checkout(wheel, tmp_path):
    venv.create(tmp_path)
    paths = sysconfig.get_paths("venv", {"base": tmp_path, "platbase": tmp_path})
    programs = Path(paths["scripts"])
    run("pip", "--python", tmp_path, "install", "--no-deps", "--no-index", wheel)
    # This lends it the libraries but not the checkout, since a .pth file's own are not followed.
    Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"))

    with Server(command=[programs / "domino-party"], cwd=tmp_path) as server:
        code = json.load(open_url(f"{server.url}/rooms", b"{}"))["code"]
        for path in ("play", f"r/{code}", f"r/{code}/table"):
            url = f"{server.url}/{path}"
            assets = re.findall(r'(?:src|href)="([^"]*a/[^"]+)"', open_url(url).read().decode())
            assert len(assets) > 3
            for asset in assets:
                assert open_url(urljoin(url, asset)).read()
