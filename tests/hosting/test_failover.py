"""Faults during play. Each game also checks, as it ends, that no step that was seen was lost."""

import asyncio
import signal

import aiohttp
import pytest

from tests.hosting.cluster import eventually, fetch, metric
from tests.support.bot import PATIENCE
from tests.support.redis import frozen

documented_time_outs = pytest.mark.parametrize("patient", [False], ids=[""])


@documented_time_outs
async def test_a_game_goes_on_when_its_server_is_killed(cluster):
    game = await cluster.game()
    holder, other = await cluster.holder()
    await game.play(5, leave_running=20)
    holder.kill()
    await game.play(30)
    assert await metric(other, "moves_total") >= 20


async def test_stopping_and_starting_each_server_in_turn_ends_no_game(cluster):
    game = await cluster.game()
    for server in await cluster.holder():
        await game.play(5, leave_running=20)
        server.process.send_signal(signal.SIGTERM)
        assert await asyncio.to_thread(server.process.wait) == 0
        await game.play(10)
        server.start()
    assert all(player.connections >= 3 for player in game.players)


@documented_time_outs
async def test_a_game_leaves_a_frozen_server_which_does_no_harm_when_it_wakes(cluster):
    game = await cluster.game()
    holder, other = await cluster.holder()
    await game.play(5, leave_running=20)
    with frozen(holder.process):
        await game.play(30)
        assert await metric(other, "moves_total") >= 20
        await game.play(1, leave_running=20)
    await game.play(30)
    await fetch(f"{holder.url}/r/{game.code}/link", "POST")
    await game.play(30)


@documented_time_outs
async def test_nginx_cuts_off_a_frozen_server_even_for_a_client_that_never_pings(cluster):
    game = await cluster.game()
    holder, _ = await cluster.holder()
    async with aiohttp.ClientSession() as session:
        socket = await session.ws_connect(f"{cluster.url}/r/{game.code}/ws")
        with frozen(holder.process):
            assert (await socket.receive(PATIENCE)).type is aiohttp.WSMsgType.CLOSED


async def test_a_game_moves_when_a_server_is_taken_out_of_nginx_and_when_one_is_added(cluster):
    game = await cluster.game()
    home, other = await cluster.holder()
    without_home = "\n".join(
        line for line in cluster.site.splitlines() if f":{home.port} " not in line
    )
    for site, server in [(without_home, other), (cluster.site, home)]:
        cluster.nginx.reload(site)
        await game.play(1, leave_running=20)

        async def has_moved(server=server):
            await fetch(f"{cluster.url}/r/{game.code}/link", "POST")
            return await metric(server, "rooms")

        await eventually(has_moved)
        before = await metric(server, "moves_total")
        await game.play(25)
        assert await metric(server, "moves_total") > before


async def test_a_server_closes_an_idle_room_that_another_has_taken(cluster):
    game = await cluster.game()
    _, other = await cluster.holder()
    await fetch(f"{other.url}/r/{game.code}/link", "POST")
    await game.until(lambda player: player.connections > 1)
    await game.play(5)


@pytest.mark.parametrize("fault", ["killed and emptied", "frozen"])
async def test_moves_are_refused_while_redis_is_away_and_go_on_when_it_is_back(
    cluster, redis, fault
):
    game = await cluster.game()
    holder, _ = await cluster.holder()
    with redis.frozen() if fault == "frozen" else redis.killed(losing_data=True):
        status, text = await fetch(f"{holder.url}/healthz")
        assert status == 503 and "store is not answering" in text
        stuck_at, playing = game.step, asyncio.create_task(game.play(20))

        async def told_why():
            errors = [error for player in game.players for error in player.errors]
            return "store_away" in [error["reason"] for error in errors]

        await eventually(told_why)
        assert game.step == stuck_at
    await playing
    assert await fetch(f"{cluster.url}/healthz") == (200, "ok\n")
