import json
from random import Random

import pytest
from msgspec.structs import replace

from domino_party.game.tiles import sorted_hand
from domino_party.store.codec import encode_party
from tests.support.refusals import refused
from tests.support.room import settle
from tests.support.tables import table


def with_hidden_tiles_shuffled(before, viewer, random):
    hidden = [tile for player, hand in before.hands.items() if player != viewer for tile in hand]
    hidden += before.boneyard
    random.shuffle(hidden)
    hands = {
        player: hand if player == viewer else sorted_hand(hidden.pop() for _ in hand)
        for player, hand in before.hands.items()
    }
    return replace(before, hands=hands, boneyard=tuple(hidden))


@pytest.mark.parametrize(
    ("game", "players"),
    [
        *[("draw", 2), ("draw", 12), ("block", 3), ("fives", 5), ("party", 6)],
        *[("mexican_train", 3), ("dominican", 5), ("cuban", 4)],
    ],
)
async def test_no_snapshot_changes_when_the_tiles_hidden_from_it_do(room, game, players):
    random = Random(players)
    phones = await room.start(*"ABCDEFGHIJKL"[:players], game=game)
    await room.display.send("set_settings", tracker=True)
    while room.view["phase"] == "playing":
        real, phone = room.display.live.party.table, random.choice(phones)
        seen = [phone.snapshot, room.display.snapshot]
        await room.lay_out(with_hidden_tiles_shuffled(real, phone.id, random))
        assert [phone.snapshot, room.display.snapshot] == seen
        await room.lay_out(real)
        await room.phones[room.view["turn"]].move()


@pytest.mark.parametrize("rules", [{}, {"game": "fives"}, {"game": "fives", "partners": True}])
async def test_the_snapshot_after_a_move_is_the_same_as_one_built_afresh(room, rules):
    phones = await room.start(*"ABCDEF", target=500, **rules)
    screens = [*phones, room.display, await room.join("Late")]
    while room.view["phase"] == "playing":
        await room.phones[room.view["turn"]].move()
        seen = [screen.snapshot for screen in screens]
        await room.display.send("set_settings")
        assert [screen.snapshot for screen in screens] == seen


async def test_a_token_is_heard_only_by_its_owner_and_is_never_stored(room):
    ada, bo = await room.start("Ada", "Bo")
    await room.play_round()
    elsewhere = json.dumps(bo.heard + room.display.heard)
    elsewhere += encode_party(await room.store.read(room.code)).decode()
    assert len(ada.token) >= 22
    assert ada.token not in elsewhere
    assert room.key not in elsewhere


async def shared_phone(room):
    [phone] = await room.open("Ada")
    await phone.send("add_player", name="Bo")
    await phone.send("start")
    await room.lay_out(table("2-1", "6-5 0-0", line="5-3", boneyard="5-4 1-1"))
    return phone


async def test_a_shared_device_is_sent_no_hand_until_it_asks_and_none_after_the_turn(room):
    phone = await shared_phone(room)
    assert (phone.you["covered"], phone.you["id"], phone.you["places"]) == (True, 1, [1, 2])
    assert not [m for m in phone.heard if m["type"] == "snapshot" and m["you"]["hand"]]
    with refused("covered"):
        await phone.send("draw", step=1)
    await phone.send("uncover", player=1)
    await phone.move()
    assert phone.you["hand"] == [[5, 4], [2, 1]]
    await phone.move()
    assert (phone.you["covered"], phone.you["id"], phone.you["hand"]) == (True, 2, [])


async def test_a_reconnect_or_a_new_deal_covers_the_hand_again(room):
    phone = await shared_phone(room)
    await phone.send("uncover", player=1)
    phone = await room.come_back(phone)
    assert phone.you["hand"] == []
    for _ in range(8):
        await phone.send("uncover", player=room.view["turn"])
        await phone.send("redeal")
        assert phone.you["hand"] == []


@pytest.mark.parametrize("upset", ["none", "reconnect", "restart"])
async def test_a_shared_device_that_loses_a_player_shows_the_other_hand_only_when_asked(
    room, upset
):
    [phone] = await room.open("Ada")
    await phone.send("add_player", name="Bo")
    await (await room.join("Cy")).send("start")
    await room.lay_out(table("2-1", "6-5 0-0", "3-3", line="5-3"))
    await phone.send("uncover", player=1)
    await room.display.send("remove", player=1)
    if upset == "restart":
        await room.restart()
    if upset != "none":
        phone = await room.come_back(phone)
    assert (phone.you["covered"], phone.you["hand"], phone.you["places"]) == (True, [], [2])
    await phone.send("uncover", player=2)
    assert phone.you["hand"]
    assert "places" not in phone.you
    await room.display.send("add_computer", level="easy")
    await room.display.send("redeal")
    assert len((await room.come_back(phone)).you["hand"]) == 7


@pytest.mark.parametrize(("meanwhile", "reason"), [("move", "stale"), ("uncover", "covered")])
async def test_a_hint_is_withheld_if_the_phone_was_passed_on_while_it_was_worked_out(
    room, meanwhile, reason
):
    phone = await shared_phone(room)
    await room.lay_out(table("5-1 5-4", "6-5 0-0", line="5-3"), hints=True)
    await phone.send("uncover", player=1)
    room.thinker.gate.clear()
    await phone.send("get_hint", step=1, ref="mine")
    await (phone.move() if meanwhile == "move" else phone.send("uncover", player=2))
    room.thinker.gate.set()
    await settle()
    assert (phone.heard[-1]["reason"], phone.heard[-1]["ref"]) == (reason, "mine")
    assert "hint" not in [message["type"] for message in phone.heard]


async def test_nobody_can_uncover_a_hand_on_another_device(room):
    await shared_phone(room)
    with refused("not_your_place"):
        await (await room.join("Cy")).send("uncover", player=1)
    with refused("not_joined"):
        await room.display.send("uncover", player=1)
