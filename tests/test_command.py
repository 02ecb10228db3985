import asyncio
import os
import shutil
import signal
import socket
import subprocess
import sys
from importlib.metadata import version

import pytest
from click.testing import CliRunner

from domino_party import cli
from domino_party.web.sockets import listener
from tests.support.bot import Bot, open_room
from tests.support.server import COMMAND, Server, open_url


def run(*flags, **environment):
    return CliRunner().invoke(cli.main, ["--no-open", *map(str, flags)], env=environment)


def test_help_and_version():
    assert version("domino-party") in run("--version").output
    assert "DOMINO_PARTY_AWAY_GRACE" in run("--help").output


@pytest.mark.parametrize(
    ("flag", "value"),
    [("--away-grace", "-1"), ("--deal-countdown", "nan"), ("--public-url", "example.org")],
)
def test_a_bad_value_is_named_whether_flag_or_environment_variable(flag, value):
    variable = "DOMINO_PARTY" + flag[1:].upper().replace("-", "_")
    for result in (run(flag, value), run(**{variable: value})):
        assert result.exit_code == 2
        assert flag in result.output
        assert value in result.output


def test_a_busy_port_is_an_error_if_asked_for_and_passed_over_if_not(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = run("--host", "127.0.0.1", "--port", port, "--store", "memory")
        assert (result.exit_code, f"Port {port} is in use" in result.output) == (1, True)
        monkeypatch.setattr(listener, "DEFAULT_PORT", port)
        with listener.listen("127.0.0.1", None) as free:
            assert free.getsockname()[1] > port


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C can't be sent to one process")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_it_prints_both_addresses_and_stops_cleanly_with_phones_connected(stop, tmp_path):
    with Server("--public-url", "http://party.test", "--store", tmp_path / "games") as server:
        code, _ = await open_room(server.url)
        ada = await Bot(server.url, code).join("Ada")
        server.process.send_signal(stop)
        assert server.process.wait() == 0
        await ada.close()
        assert f"{server.url}/table\n" in server.output()
        assert "http://party.test/" in server.output()
        assert "pass=" not in server.output()


async def test_after_kill_9_the_lock_is_free_and_the_game_is_back(tmp_path):
    with Server("--store", tmp_path / "new folder" / "games") as server:
        code, _ = await open_room(server.url)
        bots = [await Bot(server.url, code).join(name) for name in ("Ada", "Bo")]
        await bots[0].ask("start")
        await bots[bots[0].room["turn"] - 1].move()
        for bot in bots:
            await bot.until(lambda room: room["step"] == 2)
        before = bots[1].snapshot
        server.kill()
        server.start()
        for bot in bots:
            await bot.join()
        assert bots[1].snapshot == before
        for bot in bots:
            await bot.close()


async def test_a_game_outlasts_its_folder_being_deleted_and_then_kill_9(tmp_path):
    with Server("--store", tmp_path / "folder" / "games") as server:
        code, _ = await open_room(server.url)
        ada = await Bot(server.url, code).join("Ada")
        shutil.rmtree((tmp_path / "folder").rename(tmp_path / "bin"))
        open_url(f"{server.url}/healthz").close()
        assert "was deleted" in server.output()
        assert "already running" in run("--store", tmp_path / "folder" / "games").output
        server.kill()
        server.start()
        await ada.join()
        assert [player["name"] for player in ada.room["players"]] == ["Ada"]
        await ada.close()


def test_a_store_that_names_a_folder_is_told_so_and_nothing_is_left_beside_it(tmp_path):
    (tmp_path / "games").mkdir()
    result = run("--store", tmp_path / "games")
    assert (result.exit_code, "is a folder" in result.output) == (1, True)
    assert [path.name for path in tmp_path.iterdir()] == ["games"]


@pytest.fixture
def homeless(monkeypatch):
    """As for a user that systemd made up, where nothing can look such users up."""
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pytest.importorskip("pwd"), "getpwuid", {}.__getitem__)


def test_with_no_home_folder_a_named_store_is_used(homeless, tmp_path, monkeypatch):
    monkeypatch.setattr(cli, "serve", lambda _, store, *__: asyncio.run(store.close()))
    assert run("--host", "127.0.0.1", "--port", 0, "--store", tmp_path / "games").exit_code == 0
    assert (tmp_path / "games").exists()


@pytest.mark.parametrize("flags", [[], ["--store", "~/games"]])
def test_with_no_home_folder_and_no_other_place_it_says_what_to_do(homeless, flags):
    result = run("--host", "127.0.0.1", *flags)
    assert (result.exit_code, "Give --store the full path" in result.output) == (1, True)


def test_running_it_again_opens_the_first_ones_table_says_so_and_exits(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    with Server("--store", tmp_path / "games") as server:
        result = CliRunner().invoke(cli.main, ["--store", str(tmp_path / "games")])
        assert result.exit_code == 0
        assert result.output == f"Domino Party is already running: {server.url}/table\n"
        [url] = opened
        assert url.startswith(f"{server.url}/table#pass=")
        open_url(url).close()


def test_a_console_that_cannot_spell_a_path_still_gets_the_message(tmp_path):
    path = tmp_path / "juegos-ñ-多米诺"
    path.write_text("not a database, but long enough to be taken for one" * 20)
    command = [*COMMAND, "--no-open", "--store", path]
    result = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp437"}
    )
    assert (result.returncode, b"is damaged" in result.stderr) == (1, True)


def test_a_password_that_will_not_do_is_refused_without_being_shown():
    result = run("--password", "sesame" * 20)
    assert (result.exit_code, "sesame" in result.output) == (2, False)
    assert "1 to 100 characters" in result.output
