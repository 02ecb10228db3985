"""A room as one versioned blob of JSON, and each of its papers as another.

A change to a saved struct that old blobs would not survive needs a higher FORMAT, a migration in
`decode_party` and `decode_paper`, and a new sample from `python -m tests.store.make_sample`.
"""

from collections.abc import Iterable
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from ..game.games import GAMES
from ..game.refusal import Refusal
from ..party.state import Party
from ..tables.dealing import AnyTable, table_for
from .format_1 import to_format_2
from .shelves import Paper, Slot, slot_for

FORMAT = 2

_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_GAME, _PAPER = "This room's game", "This part of the room's history"
_Paper = TypeVar("_Paper", bound=Paper)


class _SavedParty(Struct):
    format: int
    party: Raw


class _SavedPaper(Struct):
    format: int
    paper: Raw


class _SavedMove(Struct, omit_defaults=True):
    """All that a move in mid-round changes. Its format is that of the room that it follows."""

    step: int
    table: AnyTable | None
    skipping: bool = False


def encode_party(party: Party) -> bytes:
    return msgspec.json.encode({"format": FORMAT, "party": party})


def is_only_moved_on(before: Party, after: Party) -> bool:
    return after.step > before.step and _with_move(before, after) == after


def encode_move(party: Party) -> bytes:
    return msgspec.msgpack.encode(_SavedMove(party.step, party.table, party.skipping))


def decode_party(blob: bytes, move: bytes | None = None) -> Party:
    """With the latest move that was saved on its own, unless the room was saved whole since."""
    try:
        saved = msgspec.json.decode(blob, type=_SavedParty)
        _check_format(saved.format, _GAME)
        party = msgspec.json.decode(_migrated(saved), type=Party)
        if move is not None:
            latest = msgspec.msgpack.decode(move, type=_SavedMove)
            party = _with_move(party, latest) if latest.step > party.step else party
    except _UNREADABLE:
        raise _damaged(_GAME) from None
    if not _holds_together(party):
        raise _damaged(_GAME)
    return party


def encode_papers(papers: Iterable[Paper], step: int) -> dict[Slot, bytes]:
    """As MessagePack, since a room keeps many and its server holds them all in memory."""
    return {
        slot_for(paper, step): msgspec.msgpack.encode({"format": FORMAT, "paper": paper})
        for paper in papers
    }


def decode_paper(blob: bytes, kind: type[_Paper]) -> _Paper:
    try:
        saved = msgspec.msgpack.decode(blob, type=_SavedPaper)
        _check_format(saved.format, _PAPER)
        return msgspec.msgpack.decode(saved.paper, type=kind)
    except _UNREADABLE:
        raise _damaged(_PAPER) from None


def _with_move(party: Party, move: Party | _SavedMove) -> Party:
    return replace(party, step=move.step, table=move.table, skipping=move.skipping)


def _migrated(saved: _SavedParty) -> Raw | bytes:
    if saved.format == FORMAT:
        return saved.party
    try:
        return msgspec.json.encode(to_format_2(msgspec.json.decode(saved.party)))
    except (LookupError, TypeError, ValueError, AttributeError):
        raise _damaged(_GAME) from None


def _holds_together(party: Party) -> bool:
    """It may ask no more of a room than the format that saved it did, or its migration supplies."""
    table = party.table
    if party.rules.game not in GAMES or (table and table.rules.game not in GAMES):
        return False
    if table is None:
        return True
    if not isinstance(table, table_for(table.rules)):
        return False
    has_places = table.hands.keys() <= {place.id for place in party.places}
    sides = {*table.sides().values()}
    has_scores = sides <= table.scores_at_deal.keys()
    has_scores &= sides | {person.id for person in party.scorers} <= table.scores.keys()
    return has_places and has_scores and table.turn in table.hands and bool(table.log)


def _check_format(number: int, what: str) -> None:
    if number > FORMAT:
        message = f"{what} was saved by a newer version of Domino Party."
        raise Refusal("damaged_room", message, "newer_version")


def _damaged(what: str) -> Refusal:
    return Refusal("damaged_room", f"{what} is damaged, so it can't be opened.")
