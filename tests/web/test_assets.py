"""What a page is spared when it loads."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from domino_party.web import assets
from domino_party.web.assets import Assets

ROOT = Path(__file__).parents[2]
ASSETS = Assets()


def test_a_script_loses_its_comments_and_indentation_but_keeps_its_line_numbers():
    name = "shared/trains/layout.js"
    written = (ROOT / name).read_text("utf-8").splitlines()
    served = ASSETS.files[name].body.decode().splitlines()
    code = ["" if line.lstrip().startswith(("/*", "*", "//")) else line for line in written]
    assert served == [line.lstrip() for line in code]


def test_a_change_to_one_script_makes_another_build(monkeypatch):
    files = assets._read(ROOT)
    monkeypatch.setattr(assets, "_read", lambda _: dict(files))
    assert Assets().build == ASSETS.build
    files["shared/dom/dom.js"] = assets.Asset(b"changed", ".js")
    assert Assets().build != ASSETS.build


def test_the_texts_of_the_trains_come_apart_from_the_rest():
    assert b'"trains.mexican"' in ASSETS.files["shared/lang/es.trains.js"].body
    assert b'"trains.mexican"' not in ASSETS.files["shared/lang/es.js"].body


def test_the_first_texts_speak_of_trains_only_in_the_lobby_and_in_refusals():
    texts = json.loads(ASSETS.files["shared/lang/en.js"].body[len("export default ") : -2])
    about = [key for key in texts if re.search(r"\btrain|marker", f"{key} {texts[key]}", re.I)]
    assert {key.partition(".")[0] for key in about} == {"rules", "error"}


def test_only_the_trains_own_files_bring_the_others_with_them():
    brings = re.compile(rb"^(?:import|export|@import)\s[^;(]*'\.[^']*train|<link[^>]*train", re.M)
    bringers = [name for name, asset in ASSETS.files.items() if brings.search(asset.body)]
    assert "controller/trains/layout.js" in bringers
    assert [name for name in bringers if "train" not in name] == []


def test_the_phones_page_waits_for_no_style_sheet_and_its_policy_names_all_that_it_holds():
    page = ASSETS.page("controller/index.html", "../")
    html = page.body.decode()
    assert 'rel="stylesheet"' not in html
    assert f'url("../a/{ASSETS.build}/shared/fonts/fredoka.woff2")' in html
    for tag in ("script", "style"):
        written = re.findall(f"<{tag}>(.*?)</{tag}>".encode(), page.body, re.S)
        hashes = [f"'sha256-{b64encode(sha256(each).digest()).decode()}'" for each in written]
        assert hashes and page.hashes[tag].split() == hashes
    # A new connection's first round trip carries about this much.
    assert len(page.gzipped) < 14_000
