"""The sheet, the last result and the night's wins come from what happened."""

from msgspec.structs import replace

from domino_party.store.codec import encode_party
from tests.support.refusals import refused
from tests.support.tables import table


async def sheet_of(room):
    return (await room.display.send("get_sheet")).heard[-1]


async def finish(room, *hands, turn=1, **rules):
    """End the round in play from these hands, dealt out to whoever is seated."""
    now = room.display.live.party.table
    staged = table(*hands, line="5-3", turn=turn, **rules)
    seats = dict(zip(staged.hands, now.hands, strict=True))
    held = {seats[seat]: hand for seat, hand in staged.hands.items()}
    await room.lay_out(
        replace(now, hands=held, turn=seats[turn], line=staged.line, must_open_with=None)
    )
    await room.play_round()


def names(people):
    return [person["name"] for person in people]


async def test_a_teams_points_stay_in_their_round_when_latecomers_replace_its_computers(room):
    a, _ = await room.open("A", "B", partners=True, target=500)
    await a.send("add_computer", level="easy")
    await a.send("add_computer", level="easy")
    await a.send("reorder", players=[1, 3, 2, 4])
    await a.send("start")
    await finish(room, "6-6", "5-1", "4-4", "0-0", turn=2)
    for name in "CD":
        await room.join(name)
    await room.deal_now()

    sheet = await sheet_of(room)
    assert [(each["name"], each["team"]) for each in sheet["last_players"]] == [
        *(("A", 0), ("Pip", 1), ("B", 0), ("Dot", 1))
    ]
    await finish(room, "5-1", "2-1", "4-4", "0-0")
    sheet = await sheet_of(room)
    assert [row["gains"] for row in sheet["rounds"]] == [{"0": 0, "1": 20}, {"0": 3, "1": 0}]
    assert [row["winning_side"] for row in sheet["rounds"]] == [1, 0]
    sides = [(names(side["members"]), side["total"], side["rank"]) for side in sheet["sides"]]
    assert sides == [(["A", "B"], 3, 2), (["C", "D"], 20, 1)]


async def test_a_leavers_winning_round_stays_on_the_sheet_and_they_have_no_rank(room):
    ada, _, _, di = await room.start("Ada", "Bo", "Cy", "Di")
    await finish(room, "5-1", "6-6", "1-1", "0-0")
    await ada.send("leave")
    await di.send("leave")
    await room.deal_now()
    sheet = await sheet_of(room)
    sides = [(*names(side["members"]), side["total"], side.get("rank")) for side in sheet["sides"]]
    assert sides == [("Ada", 14, None), ("Bo", 0, 1), ("Cy", 0, 1)]
    assert names(sheet["last_players"]) == ["Ada", "Bo", "Cy", "Di"]


async def test_ranks_stand_through_the_next_round(room):
    await room.start("Ada", "Bo", "Cy")
    assert room.display.column("rank") == [1, 1, 1]
    await finish(room, "6-6", "5-1", "1-0", turn=2)
    await room.deal_now()
    assert (room.view["phase"], room.display.column("rank")) == ("playing", [2, 1, 2])


async def test_the_nights_wins_outlast_a_leaver_and_a_filler_and_follow_a_name_back(room):
    a, *_ = await room.start("A", "B", "C", partners=True, target=50)
    await finish(room, "6-6 6-5 5-5", "5-1", "6-4 6-3 4-4", "0-0", turn=2)
    assert (room.view["winners"], room.display.column("rank")) == ([2, 4], [2, 1, 2, 1])
    await room.phones[2].send("leave")
    await a.send("end_match")
    tally = [{"name": "B", "badge": 1, "wins": 1}, {"name": "Pip", "badge": 3, "wins": 1}]
    assert room.view["tally"] == (await sheet_of(room))["tally"] == tally
    assert (await sheet_of(room))["last_winners"] == [2, 4]

    await room.join("b")
    await a.send("start")
    await finish(room, "5-1", "6-6 6-5 5-5", "0-0", "6-4 6-3 4-4")
    assert {each["name"]: each["wins"] for each in room.view["tally"]} == {"A": 1, "b": 2, "Pip": 1}


async def test_in_mid_round_the_rows_and_the_round_in_play_add_up_to_the_total(room):
    await room.start("Ada", "Bo", game="fives", target=500)
    await room.play_round()
    await room.deal_now()
    scored = False
    while room.view["phase"] == "playing":
        sheet = await sheet_of(room)
        for side in sheet["sides"]:
            rows = sum(row["gains"][str(side["side"])] for row in sheet["rounds"])
            assert rows + side["in_play"] == side["total"]
            scored |= side["in_play"] > 0
        await room.phones[room.view["turn"]].move()
    assert scored


async def test_a_room_stays_small_through_rounds_given_up_and_keeps_their_numbers(room):
    await room.start("Ada", "Bo")
    await finish(room, "5-1", "6-6")
    sizes = []
    for _ in range(80):
        await room.deal_now()
        await room.phones[max(room.phones)].send("leave")
        await room.join("Guest")
        sizes.append(len(encode_party(room.display.live.party)))
    assert max(sizes[60:]) < max(sizes[20:40]) + 50
    numbers = [row["number"] for row in (await sheet_of(room))["rounds"]]
    assert (room.view["round"], numbers) == (81, [1, *range(62, 82)])


async def test_the_lowest_total_can_win_a_match_of_three_rounds_and_a_tie_is_shared(
    room, extra_games
):
    await room.start("Ada", "Bo", "Cy", game="golf")
    await finish(room, "5-1", "1-1", "6-6")
    assert [each["points"] for each in room.view["result"]["hands"]] == [0, 2, 12]
    await room.deal_now()
    await finish(room, "1-1", "5-1", "6-6", turn=2)
    assert (room.view["phase"], "winners" in room.view) == ("round_over", False)
    await room.deal_now()
    await finish(room, "2-1", "3-0", "5-1", turn=3)
    assert (room.view["phase"], room.view["winners"]) == ("match_over", [1, 2])
    assert (room.display.column("rank"), room.display.column("wins")) == ([1, 1, 3], [1, 1, None])


async def test_a_number_beyond_the_set_is_a_bad_message_only_in_a_game_that_lacks_it(
    room, extra_games
):
    ada, _ = await room.start("Ada", "Bo")
    await ada.send("set_rules", game="nines")
    with refused("bad_message"):
        await ada.send("play", step=0, tile=[9, 7], end="left")
    await ada.send("end_match")
    await ada.send("start")
    assert (len(ada.you["hand"]), room.view["boneyard"]) == (10, 0)
    with refused("stale"):
        await ada.send("play", step=0, tile=[9, 7], end="left")
