import asyncio
import re
import sys
from pathlib import Path
from typing import get_args

import pytest

from domino_party import cli
from domino_party.protocol import ClientMessage, ServerMessage
from tests.support.bot import Bot, open_room
from tests.support.release import unpack_release
from tests.support.server import Server

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def doc(name):
    return (ROOT / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize("released", [False, True], ids=["today's", "the first release's"])
async def test_the_example_bot_plays_a_whole_match(released, tmp_path):
    home = unpack_release(tmp_path) if released else ROOT
    with Server("--deal-countdown", 0, "--computer-delay", 0) as server:
        code, key = await open_room(server.url, target=50)
        display = await Bot(server.url, code).watch(key)
        await display.ask("add_computer", level="easy")
        script, url = home / "docs" / "bot.py", f"{server.url}/r/{code}"
        bot = await asyncio.create_subprocess_exec(sys.executable, script, url)
        await display.until(lambda room: room.get("can_deal"))
        await display.send("start")
        assert await bot.wait() == 0
        await display.until(lambda room: any(player.get("wins") for player in room["players"]))
        await display.close()


def test_every_message_and_flag_is_in_the_docs():
    for message in get_args(ClientMessage) + get_args(ServerMessage):
        assert f"`{message.__struct_config__.tag}`" in doc("protocol.md")
    for flag in cli.main.params:
        assert flag.opts[0] in doc("hosting.md")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_path_in_the_docs_leads_somewhere(page):
    text = page.read_text("utf-8")
    links = [page.parent / link for link in re.findall(r"]\((?!http|#)([^)#]+)", text)]
    folders = "server|shared|display|controller|scripts|benchmarks|tests|docs"
    paths = [ROOT / path for path in re.findall(rf"`((?:{folders})/[\w./@-]*)`", text)]
    assert [path for path in links + paths if not path.exists()] == []
    for name, anchor in re.findall(r"]\((?!http)([^)#]*)#([^)]+)\)", text):
        target = page.parent / (name or page.name)
        headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.M)
        assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
