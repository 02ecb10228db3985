"""Winners stay on. Players are named by letters, and a table is written clockwise."""

from random import Random

import pytest
from msgspec.structs import replace

from domino_party.party import course, places, queue, views
from domino_party.party.commands import Sender, host_command, player_command
from domino_party.party.presence import Absence, Moment
from domino_party.party.seating import can_deal
from domino_party.protocol import Bench, PairUp, SetSettings, SitOut
from tests.support.snapshots import gathered
from tests.support.tables import any_move, table


def names(room, players):
    known = {p["id"]: "*" if p["computer"] else p["name"] for p in room.view["players"]}
    return "".join(known.get(player, "*") for player in players)


def seated(room):
    return names(room, [player["id"] for player in room.view["players"] if player["seated"]])


def waiting(room):
    return names(room, room.view["queue"]["waiting"])


async def win(room, name):
    """The match, by going out with the last points."""
    live, winner = room.display.live.party.table, ord(name) - 64
    hands = ["6-1" if player == winner else "5-5" for player in live.hands]
    staged = table(*hands, line="6-6")
    scores = live.scores | {live.sides()[winner]: live.rules.target - 1}
    held = dict(zip(live.hands, staged.hands.values(), strict=True))
    await room.lay_out(
        replace(live, hands=held, line=staged.line, turn=winner, scores=scores, must_open_with=None)
    )
    await room.phones[winner].move()
    assert room.view["phase"] == "match_over"


async def next_match(room, winner):
    await win(room, winner)
    promised = names(room, room.view["queue"]["next_seats"])
    await room.deal_now()
    assert seated(room) == promised
    return seated(room), waiting(room)


async def test_four_sit_and_the_losers_go_to_the_back(room):
    await room.open(*"ABCDEFG", game="dominican")
    assert room.display.column("team") == [0, 1, 0, 1, None, None, None]
    await room.display.send("start")
    assert (seated(room), waiting(room), room.view["queue"]["up_next"]) == ("ABCD", "EFG", [5, 6])
    assert await next_match(room, "A") == ("AECF", "GBD")
    assert await next_match(room, "C") == ("AGCB", "DEF")
    assert room.display.column("streak")[:4] == [2, None, 2, None]
    assert await next_match(room, "B") == ("DGEB", "FAC")
    await room.display.send("get_sheet")
    wins = {winner["name"]: winner["wins"] for winner in room.display.heard[-1]["tally"]}
    assert wins == {"A": 2, "C": 2, "G": 1, "B": 1}


async def test_with_one_waiting_the_loser_who_has_sat_longest_gives_way(room):
    await room.start(*"ABCDE", game="cuban")
    assert await next_match(room, "A") == ("AECD", "B")
    assert await next_match(room, "A") == ("AECB", "D")
    await room.restart()
    for phone in list(room.phones.values()):
        await room.come_back(phone)
    assert await next_match(room, "A") == ("ADCB", "E")


async def test_the_host_can_have_everyone_rotate(room):
    await room.start(*"ABCDEFG", game="cuban")
    await room.display.send("set_settings", all_rotate=True)
    assert await next_match(room, "A") == ("GECF", "BDA")


async def test_a_pair_sits_down_together_and_passes_nobody(room):
    phones = await room.start(*"ABCDEFGH", game="cuban")
    await phones[4].send("pair_up", partner=7)
    assert waiting(room) == "EFGH"
    await phones[6].send("pair_up", partner=5)
    assert (waiting(room), room.view["queue"]["up_next"]) == ("FEGH", [6, 8])
    assert await next_match(room, "A") == ("AFCH", "EGBD")
    assert await next_match(room, "F") == ("EFGH", "BDAC")
    await phones[6].send("pair_up", partner=None)
    assert room.display.column("wants_partner") == [None] * 8


async def test_a_pair_in_the_lobby_are_partners(room):
    ada, *_ = await room.open("A", game="cuban")
    await ada.send("add_player", name="B")
    await room.join("C")
    await ada.send("pair_up", player=1, partner=2)
    assert room.display.column("team") == [0, 0, 1]
    await ada.send("start")
    assert seated(room) == "ACB*"


async def test_the_host_reorders_the_queue_and_benches_people(room):
    await room.start(*"ABCDEFG", game="cuban")
    await room.display.send("reorder", players=[1, 2, 3, 4, 7, 5, 6])
    await room.display.send("bench", player=5, out=True)
    await room.display.send("bench", player=2, out=True)
    assert waiting(room) == "GF"
    await room.display.send("redeal")
    assert seated(room) == "AGCD"
    await room.phones[2].send("sit_out", out=False)
    await room.display.send("bench", player=5, out=False)
    assert (waiting(room), room.display.player(2).get("team")) == ("FBE", None)


async def test_people_sit_before_computers_and_a_break_keeps_a_seat_that_nobody_wants(room):
    ada, bo = await room.open("A", "B", game="dominican")
    await ada.send("start")
    assert seated(room) == "AB**"
    await bo.send("sit_out", out=True)
    await ada.send("redeal")
    assert (seated(room), ada.player(2)["team"]) == ("A***", 1)
    await bo.send("sit_out", out=False)
    await room.join("C")
    await ada.send("redeal")
    assert seated(room) == "ABC*" and len(room.view["players"]) == 4


async def test_someone_back_from_a_break_returns_to_their_own_team(room):
    ada, bo, cy = await room.start(*"ABC", game="cuban")
    for phone in (bo, cy):
        await phone.send("sit_out", out=True)
    await ada.send("redeal")
    await cy.send("sit_out", out=False)
    await ada.send("redeal")
    assert seated(room) == "A*C*"


async def test_a_second_tap_on_deal_me_in_costs_no_place_in_the_queue(room):
    await room.start(*"ABCDEF", game="cuban")
    await room.phones[5].send("sit_out", out=False)
    assert waiting(room) == "EF"


async def test_a_streak_ends_with_the_seat(room):
    await room.start(*"ABCDE", game="cuban")
    assert await next_match(room, "A") == ("AECD", "B")
    for benched, is_out in [(1, True), (1, False), (2, True)]:
        await room.display.send("bench", player=benched, out=is_out)
        await room.display.send("redeal")
    assert (seated(room), room.display.column("streak")[:4]) == ("AECD", [None, None, 1, None])


async def test_someone_long_gone_is_passed_over_and_keeps_the_front_of_the_queue(room):
    phones = await room.start(*"ABCDEFG", game="cuban")
    phones[4].drop()
    await room.clock.run(121)
    await win(room, "A")
    await room.deal_now()
    assert (seated(room), waiting(room)) == ("AGCF", "EBD")


async def test_in_cut_throat_the_winner_alone_stays_and_computers_keep_their_scores(room):
    ada, _ = await room.start("A", "B", game="jamaican", partners=False)
    table_of_four = room.display.column("id")
    await room.play_round()
    scores = room.display.column("score")
    await room.deal_now()
    assert (room.display.column("id"), ada.column("score")) == (table_of_four, scores)
    assert len(scores) == 4 and set(room.display.column("team")) == {None}


async def test_an_older_game_has_a_queue_only_when_asked_and_from_the_next_match(room):
    await room.start(*"ABCDEF", partners=True)
    await room.display.send("set_settings", winners_stay=True)
    await room.display.send("redeal")
    assert seated(room) == "ABCDEF" and "queue" not in room.view
    await room.display.send("end_match")
    await room.display.send("set_rules", partners=False)
    await room.display.send("start")
    assert await next_match(room, "B") == ("EBFD", "AC")


async def test_a_wipe_and_a_shutout_show_in_the_snapshot_of_their_move(room):
    await room.stage(table("6-1", "2-2", "3-3", "4-4", game="jamaican", line="6-6", scores={0: 4}))
    await room.play_round()
    await room.deal_now()
    again = table("2-2", "6-1", "3-3", "4-4", game="jamaican", line="6-6", turn=2, scores={0: 5})
    await room.lay_out(again)
    await room.play_round()
    assert room.display.column("score") == [0] * 4
    assert room.view["result"]["wiped"] == {"1": 5, "2": 1, "3": 5, "4": 1}
    await room.deal_now()
    assert room.view["last"]["forced"]
    await win(room, "A")
    assert room.view["result"]["shutout"]


async def test_handing_over_the_opening_is_one_step(room):
    ada, _, cy, _ = await room.stage(table("6-6", "5-5", "4-4", "3-3", game="cuban"))
    step = room.view["step"]
    assert ada.you["can_hand_over"]
    await ada.send("hand_over", step=step)
    assert (room.view["step"], room.view["turn"], len(cy.you["plays"])) == (step + 1, 3, 1)
    assert "can_hand_over" not in ada.you | cy.you


@pytest.mark.parametrize(
    "rules",
    [{"game": "brazilian"}, {"game": "jamaican", "partners": False, "target": 2}, {"target": 50}],
)
def test_however_people_come_and_go_nobody_waits_while_a_computer_sits(rules):
    for seed in range(12):
        random, absent = Random(seed), {}
        party = gathered(random.randint(3, 9), **rules)
        party = host_command(party, SetSettings(winners_stay=True), HOST, Moment(0, {}, random))
        for _ in range(12):
            moment = Moment(0, absent, random)
            for _ in range(random.randrange(3)):
                party = upset(party, moment)
            if not can_deal(party, absent):
                continue
            before = views.room_view("", party, moment, ()).queue
            party = course.deal(party, moment)
            sitting = [party.place(player) for player in party.table.hands]
            free = [
                p for p in party.people() if not (p in sitting or p.sitting_out or p.id in absent)
            ]
            assert not free or sum(place.is_person for place in sitting) == queue.SEATS
            assert len(sitting) == queue.SEATS or "game" not in rules
            assert len({place.badge for place in sitting}) == len(sitting)
            if before.next_seats and not absent:
                promised = [player for player in before.next_seats if player]
                assert [place.id for place in sitting if not place.filler] == promised
            while party.round_in_play:
                party = course.advance(party, any_move(party.table, random))


HOST = Sender(has_key=True)


def upset(party, moment):
    random, people = moment.random, party.people()
    someone, other = random.choice(people).id, random.choice(people).id
    own = Sender((someone, other))
    match random.randrange(7):
        case 0 if len(people) > 2:
            return course.leave(party, [someone], moment)
        case 1 if len(people) < 12:
            return places.add_person(party, f"Guest {party.next_id}", ("token",))
        case 2:
            return player_command(party, SitOut(random.random() < 0.5), own, moment)
        case 3 if someone != other:
            return player_command(party, PairUp(other, someone), own, moment)
        case 4:
            return host_command(party, Bench(someone, out=False), HOST, moment)
        case 5 if len(party.places) < 12:
            return places.add_computer(party, "easy")
        case 6 if not moment.absent.pop(someone, None):
            moment.absent[someone] = Absence(-1000, 0)
    return party
