"""The rounds of one match, as a score sheet."""

from msgspec import Struct

from .scoring import ResultKind


class SheetRow(Struct, frozen=True):
    """One finished round. `scores` is each seated player's total after it."""

    kind: ResultKind
    winner: int | None
    points: int
    scores: dict[int, int]
