import asyncio
import socket as sockets

import pytest

from domino_party.live.connection import OUTBOX_SIZE
from domino_party.protocol import CloseCode, Pong
from domino_party.web.carriers import heartbeat, long_poll, session
from domino_party.web.limits import Limits
from tests.support.bot import PATIENCE
from tests.support.sockets import close_code, greet, hear


def shows(*connected):
    return lambda message: [p["connected"] for p in message["room"]["players"]] == [*connected]


@pytest.mark.parametrize(
    "junk",
    ["", "{", "[]", '{"type": "cheat"}', '{"type": "play", "step": 0, "tile": [7, 1]}', b"\x00"],
)
async def test_a_malformed_message_gets_an_error_and_the_socket_stays_open(client, junk):
    socket = await client.ws_connect(f"{client.room}/ws")
    await (socket.send_bytes if isinstance(junk, bytes) else socket.send_str)(junk)
    assert (await socket.receive_json())["code"] == "bad_message"
    await socket.send_json({"type": "ping", "unknown": "is ignored"})
    assert await socket.receive_json() == {"type": "pong"}


@pytest.mark.parametrize(
    ("path", "error", "code"),
    [("/r/AAAA/ws", "no_such_room", 4004), ("{room}/ws?build=old", "outdated", 4010)],
)
async def test_a_socket_that_cannot_be_served_opens_says_why_and_closes(client, path, error, code):
    socket = await client.ws_connect(path.format(room=client.room), compress=15)
    assert not socket.compress
    assert (await socket.receive_json())["code"] == error
    assert await close_code(socket) == code


async def test_the_older_of_two_tabs_is_closed_with_4001(client):
    older = await greet(client, "join", name="Ada")
    newer = await greet(client, "join", token=(await hear(older, "welcome"))["token"])
    assert await close_code(older) == 4001
    await hear(newer, "snapshot", shows(True))


async def test_an_oversized_message_closes_the_socket_with_1009(client):
    assert await close_code(await greet(client, "join", name="x" * 20_000)) == 1009


def test_either_carrier_notices_a_dead_phone_within_ten_seconds():
    assert heartbeat.BEAT_SECONDS * heartbeat.DEAD_AFTER_BEATS < 10
    assert 2 * long_poll.HOLD_SECONDS < 10


async def test_the_heartbeat_drops_a_dead_phone_but_not_a_quiet_one(client):
    quiet = await greet(client, "join", name="Ada")
    await hear(quiet, "snapshot")
    await greet(client, "join", name="Bo", options={"autoping": False})
    await hear(quiet, "snapshot", shows(True, True))
    dropped = asyncio.create_task(hear(quiet, "snapshot", shows(True, False)))
    live = client.app[heartbeat.SOCKETS]
    for socket in [*live] * (heartbeat.DEAD_AFTER_BEATS - 1):
        heartbeat.beat(socket)
    async with asyncio.timeout(PATIENCE):
        while all(socket.silent_beats for socket in live):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    for socket in live:
        heartbeat.beat(socket)
    await dropped


@pytest.mark.parametrize("queued", [[], ["x" * 70_000]], ids=["the close", "a queued message"])
async def test_a_frame_that_waits_in_the_write_batch_is_not_overtaken(client, queued):
    socket = await greet(client, "watch")
    await hear(socket, "snapshot")
    [carrier] = client.app[heartbeat.SOCKETS]
    connection = carrier.session.connection
    carrier.wake()  # As when a backlog has just drained, the pump is due before the batch.
    connection.send(Pong())
    for text in queued:
        connection.send_encoded(text.encode())
    connection.close(CloseCode.REPLACED)
    assert [message.data async for message in socket] == ['{"type":"pong"}', *queued]
    assert socket.close_code == 4001


async def test_a_client_that_stops_reading_delays_nobody_and_catches_up_later(serve):
    client = await serve(limits=Limits(0))
    stalled = await greet(client, "watch")
    await hear(stalled, "snapshot")
    [carrier] = client.app[heartbeat.SOCKETS]
    carrier._transport.get_extra_info("socket").setsockopt(
        sockets.SOL_SOCKET, sockets.SO_SNDBUF, 4096
    )
    stalled._conn.transport.pause_reading()
    ada = await greet(client, "join", name="Ada")
    for number in range(1500):
        await ada.send_json({"type": "rename", "name": str(number)})
        await hear(ada, "snapshot", lambda m, n=number: m["room"]["players"][0]["name"] == str(n))
    assert 0 < len(carrier.session.connection.outbox) <= OUTBOX_SIZE
    assert carrier._transport.get_write_buffer_size() < 100_000
    stalled._conn.transport.resume_reading()
    await hear(stalled, "snapshot", lambda m: m["room"]["players"][0]["name"] == "1499")


class Link:
    async def open(self, client, room):
        self.client, self.room = client, room
        self.headers = {"X-Link": (await (await client.post(f"{room}/link")).json())["link"]}
        return self

    async def send(self, **message):
        return await self.client.post(f"{self.room}/send", json=message, headers=self.headers)

    async def poll(self, after):
        response = await self.client.get(f"{self.room}/poll?after={after}", headers=self.headers)
        return await response.json()


async def test_over_plain_http_a_lost_answer_is_repeated_and_nothing_is_missed(client):
    link = await Link().open(client, client.room)
    await link.send(type="join", name="Ada")
    first = await link.poll(0)
    assert [message["type"] for message in first["messages"]] == ["welcome", "snapshot"]
    await link.send(type="ping")
    assert await link.poll(0) == first
    assert (await link.poll(first["next"]))["messages"] == [{"type": "pong"}]


async def test_over_plain_http_the_close_comes_only_with_the_last_message(client):
    link = await Link().open(client, client.room)
    await link.send(type="join", name="Ada")
    first = await link.poll(0)
    await link.send(type="ping")
    await hear(await greet(client, "join", token=first["messages"][0]["token"]), "welcome")
    assert await link.poll(0) == first
    last = await link.poll(first["next"])
    assert (last["messages"], last["closed"]) == ([{"type": "pong"}], 4001)


async def test_over_plain_http_a_missing_room_has_the_same_error_and_close_code(client):
    answer = await (await Link().open(client, "/r/AAAA")).poll(0)
    assert (answer["messages"][0]["code"], answer["closed"]) == ("no_such_room", 4004)


async def test_a_link_that_is_no_longer_polled_counts_as_dropped(client, monkeypatch):
    display = await greet(client, "watch")
    link = await Link().open(client, client.room)
    await link.send(type="join", name="Ada")
    monkeypatch.setattr(long_poll, "HOLD_SECONDS", 0)
    await link.poll(0)
    await hear(display, "snapshot", shows(False))
    assert (await link.send(type="ping")).status == 410


async def test_a_link_that_is_never_polled_ends_too(client, monkeypatch):
    monkeypatch.setattr(long_poll, "FAR_WAIT_SECONDS", 0)
    link = await Link().open(client, client.room)
    assert (await link.send(type="ping")).status == 410


async def test_a_far_socket_outlasts_a_silence_that_ends_a_near_one(client, monkeypatch):
    deaf, live = {"autoping": False}, client.app[heartbeat.SOCKETS]
    await hear(await greet(client, "join", name="Near", options=deaf), "snapshot")
    monkeypatch.setattr(session, "FAR_SECONDS", 0)
    far = await greet(client, "join", name="Far", options=deaf)
    await hear(far, "snapshot")
    for socket in [*live] * (heartbeat.FAR_DEAD_AFTER_BEATS - 1):
        heartbeat.beat(socket)
    while (message := await far.receive()).type.name == "PING":
        pass
    assert shows(False, True)(message.json())


async def test_a_far_link_outlasts_a_gap_between_polls_that_ends_a_near_one(client, monkeypatch):
    monkeypatch.setattr(session, "FAR_SECONDS", 0)
    link = await Link().open(client, client.room)
    await link.send(type="join", name="Ada")
    monkeypatch.setattr(long_poll, "HOLD_SECONDS", 0)
    await link.poll(0)
    await hear(await greet(client, "watch"), "snapshot", shows(True))
    assert (await link.send(type="ping")).status == 204
