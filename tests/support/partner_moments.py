"""Moments of the partner games, for the scenes and tests of both pages."""

from collections.abc import Callable

from domino_party.party import course
from domino_party.party.state import Party
from domino_party.tables.line_table import LineTable

from .snapshots import gathered, played


def scored(name: str) -> Callable[[LineTable], bool]:
    return lambda table: bool(table.result) and name in [term.name for term in table.result.working]


def paid(name: str) -> Callable[[LineTable], bool]:
    return lambda table: (bonus := getattr(table.last, "bonus", None)) and bonus.name == name


def four(game: str, **rules: object) -> Party:
    return gathered(4, game=game, **rules)


def wiped(table: LineTable) -> bool:
    return bool(table.result) and max(table.result.wiped.values(), default=0) > 2


def shut_out(table: LineTable) -> bool:
    return bool(table.result and table.result.shutout)


DOMINICAN, CUBAN, JAMAICAN = four("dominican"), four("cuban"), four("jamaican")
CUT_THROAT = four("jamaican", partners=False)

PASE_CORRIDO = played(DOMINICAN, paid("pase_corrido"))
PASE_DE_SALIDA = played(DOMINICAN, paid("pase_de_salida"))
MAY_HAND_OVER = played(CUBAN, lambda table: table.moves().can_hand_over, turn=1)
HANDED_OVER = course.advance(MAY_HAND_OVER, MAY_HAND_OVER.table.hand_over())
TEN_TILES = played(CUBAN, turn=1, laid=3)
LONGEST_LINE = played(CUBAN, phase="playing", laid=35)
LONG_MATCH = played(DOMINICAN, lambda table: table.number > 3 and table.bonuses, phase="playing")
CAPICUA = played(
    four("puerto_rican", pase_corrido=25),
    lambda table: table.bonuses and scored("capicua")(table) and scored("premio")(table),
)
WIPE = played(JAMAICAN, wiped, phase="round_over")
CUT_THROAT_WIPE = played(CUT_THROAT, wiped, phase="round_over")

ENDINGS = {
    "capicua": CAPICUA,
    "tranque": played(DOMINICAN, phase="round_over", ending="blocked"),
    "tranque of cuban": played(CUBAN, phase="round_over", ending="blocked", winner=2),
    "la e lo": played(four("brazilian"), scored("la_e_lo"), phase="round_over"),
    "wipe": WIPE,
    "wipe of cut throat": CUT_THROAT_WIPE,
    "six love": played(JAMAICAN, shut_out, phase="match_over"),
}
SHEETS = {"us and them": LONG_MATCH, "wiped": WIPE, "cut throat": CUT_THROAT_WIPE}
