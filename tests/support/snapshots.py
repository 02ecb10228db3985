"""Snapshots to order. The real rules play seeded matches until the wanted moment comes up."""

import json
from random import Random

from msgspec.json import encode
from msgspec.structs import replace

from domino_party.game.log import Played
from domino_party.game.options import changed
from domino_party.game.rules import Rules
from domino_party.game.tiles import sorted_hand
from domino_party.party import course, places, sheet, views
from domino_party.party.commands import Sender
from domino_party.party.presence import Moment
from domino_party.party.state import Party, Place
from domino_party.settings import Settings

from .tables import any_move

MATCHES_TRIED = 2000
NAMES = ["Ada", "Bo", "Grandma Rosa", "João", "Mei", "Tunde"]
NAMES += ["Priya", "Uncle Sebastián", "Lars", "Noor", "Kit", "Zoë"]


def as_sent(value):
    return json.loads(encode(value))


RULES = as_sent(Rules())
SETTINGS = as_sent(Settings())
ONE_DEVICE = SETTINGS | {"shared_screen": False, "hints": True, "deal_on_tap": True, "locked": True}
AWAY = {"connected": False}


def gathered(count, computers=None, **rules):
    """A lobby. `computers` maps a player's id, counted from 1, to a level."""
    return joined(Party((), changed(Rules(), **rules)), count, computers)


def joined(party, count, computers=None):
    for player in range(party.next_id, party.next_id + count):
        if level := (computers or {}).get(player):
            party = places.add_computer(party, level)
        else:
            badge = (player - 1) % len(NAMES)
            place = Place(player, NAMES[badge], badge, owners=("staged",))
            party = replace(party, places=(*party.places, place), next_id=player + 1)
    return party


def played(lobby, where=lambda table: True, **facts):
    """The first moment that has these `_facts`, and whose table passes `where`."""
    for seed in range(MATCHES_TRIED):
        for party in _match(lobby, Random(seed)):
            now = _facts(party)
            if facts.items() <= now.items() and where(party.table):
                return party
            if now["round"] > facts.get("round", now["round"]):
                break
    raise AssertionError(f"No match came to {facts}")


def hoarding(party, player, count):
    """Swell a hand to `count` tiles, from the boneyard and then from the fullest other hands."""
    hands = {owner: list(hand) for owner, hand in party.table.hands.items()}
    boneyard, others = list(party.table.boneyard), [hands[p] for p in hands if p != player]
    while len(hands[player]) < count:
        hands[player].append((boneyard or max(others, key=len)).pop())
    hands = {owner: sorted_hand(hand) for owner, hand in hands.items()}
    return replace(party, table=replace(party.table, hands=hands, boneyard=tuple(boneyard)))


def with_scores(party, *scores):
    totals = dict(zip(party.table.scores, scores, strict=True))
    return replace(party, table=replace(party.table, scores=totals, scores_at_deal=totals))


def room_of(party, changes=None, everyone=None, **fields):
    """`changes` maps a player's id to what is different about them."""
    room = as_sent(views.room_view("", party, Moment(0, {}, Random(0)), ()))
    for player in room["players"]:
        player |= (everyone or {}) | (changes or {}).get(player["id"], {})
    return room | fields


def you_of(party, *players, uncovered=None):
    """What the device of these players is told."""
    sender = Sender(players, shared=len(players) > 1, uncovered=uncovered)
    return as_sent(views.you_view(party, sender))


def sheet_of(party):
    return as_sent(sheet.sheet_of(party))


def players(count, changes=None):
    """Those at a table that has just been dealt."""
    return room_of(played(gathered(count)), changes)["players"]


def claim_on(player, approvers=(1,), *, display=True):
    return {"id": 1, "player": player, "approvers": [*approvers], "display_approves": display}


def countdown(kind, seconds=7, total=8):
    return {"kind": kind, "seconds": seconds, "total": total, "running": False}


def _match(lobby, random):
    moment = Moment(0, {}, random)
    party = lobby
    while party.phase != "match_over":
        table = party.round_in_play
        party = (
            course.advance(party, any_move(table, random)) if table else course.deal(party, moment)
        )
        yield party


def _facts(party):
    table = party.table
    result = table.result
    return {
        "phase": party.phase,
        "round": party.match.rounds_finished + (not result),
        "turn": None if result else table.turn,
        "laid": sum(isinstance(event, Played) for event in table.events),
        "last": table.last.__struct_config__.tag,
        "ending": result and result.kind,
        "winner": result and result.winner,
    }
