"""Rounds and matches that have just ended, for the scenes of both pages."""

from random import Random

from domino_party.party import course
from domino_party.party.presence import Moment
from domino_party.party.state import Party
from domino_party.tables.line_table import LineTable

from .snapshots import gathered, joined, played


def several_out(table: LineTable) -> bool:
    return sum(not hand for hand in table.hands.values()) > 1


def level_at_the_top(table: LineTable) -> bool:
    return list(table.scores.values()).count(max(table.scores.values())) > 1


def four_at_the_top(table: LineTable) -> bool:
    return list(table.scores.values()).count(max(table.scores.values())) >= 4


def with_a_late_arrival(party: Party) -> Party:
    """The match of `party` played to its end, with one more player from the next deal."""
    return played(course.deal(joined(party, 1), Moment(0, {}, Random(0))), phase="match_over")


PARTY_OF_TWO = played(gathered(2, game="party"), phase="round_over")
PARTY_OF_FOUR = played(gathered(4, game="party"), several_out, phase="round_over", round=2)
CUT_SHORT = played(gathered(4, game="party"), lambda t: t.result.cut_short, phase="round_over")
PARTY_BLOCKED = played(gathered(6, game="party"), phase="round_over", ending="blocked", winner=None)
PARTY_OF_TWELVE = played(gathered(12, game="party"), several_out, phase="round_over", round=2)
PARTY_MATCH = played(gathered(12, game="party", rounds=2), several_out, phase="match_over")
SHARED_MATCH = played(gathered(4, game="party", rounds=1), level_at_the_top, phase="match_over")
CROWDED_TOP = played(gathered(12, game="party", rounds=1), four_at_the_top, phase="match_over")
LATE_MATCH = with_a_late_arrival(played(gathered(5, game="party"), phase="round_over", round=2))
PARTNERS_ROUND = played(gathered(4, partners=True), phase="round_over", ending="blocked", winner=2)
PARTNERS_MATCH = played(gathered(4, partners=True), phase="match_over")
TEAMS_MATCH = played(gathered(12, partners=True), phase="match_over")
DUEL_MATCH = played(gathered(2), phase="match_over")

ENDINGS = {
    "party of two": PARTY_OF_TWO,
    "party of four": PARTY_OF_FOUR,
    "party blocked": PARTY_BLOCKED,
    "party of twelve": PARTY_OF_TWELVE,
    "partners": PARTNERS_ROUND,
    "podium of two": DUEL_MATCH,
    "podium of twelve": PARTY_MATCH,
    "podium shared": SHARED_MATCH,
    "podium shared at twelve": CROWDED_TOP,
    "podium of partners": PARTNERS_MATCH,
    "podium of teams": TEAMS_MATCH,
}
