"""Another version of the game, to measure in the same run as this one."""

import io
import subprocess
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

against_option = click.option(
    "--against", metavar="COMMIT", help="Measure this commit too, and give the ratios."
)


@contextmanager
def package_at(commit: str) -> Iterator[str]:
    """A folder that holds `domino_party` as it was then."""
    archive = subprocess.check_output(["git", "archive", commit])
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        package = Path(folder, "server").rename(Path(folder, "domino_party"))
        for pages in ("controller", "display", "shared"):
            Path(folder, pages).rename(package / pages)
        yield folder
