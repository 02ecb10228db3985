"""Requests to take over a disconnected place, and who may grant them."""

from collections.abc import Collection
from typing import NamedTuple

from ..game.refusal import Refusal
from ..party.presence import Absences
from ..protocol import ClaimView
from .connection import Connection


class Pending(NamedTuple):
    player: int
    claimant: Connection


class Claims:
    __slots__ = ("_last_id", "pending")

    def __init__(self) -> None:
        self.pending: dict[int, Pending] = {}
        self._last_id = 0

    def views(self) -> tuple[ClaimView, ...]:
        return tuple(ClaimView(claim, pending.player) for claim, pending in self.pending.items())

    def add(self, claimant: Connection, player: int, absent: Absences) -> None:
        if player not in absent:
            raise _place_connected()
        # With two claims on one place, nobody could tell which of them they were approving.
        if any(p.player == player and p.claimant is not claimant for p in self.pending.values()):
            raise refused("claim_pending", "Someone else is already asking for that place.")
        self.withdraw(claimant)
        self._last_id += 1
        self.pending[self._last_id] = Pending(player, claimant)

    def withdraw(self, claimant: Connection) -> bool:
        """Whether there was a claim to withdraw."""
        before = len(self.pending)
        self.pending = {c: p for c, p in self.pending.items() if p.claimant is not claimant}
        return len(self.pending) < before

    def answerable_by(self, approver: Connection, absent: Absences) -> tuple[int, ...]:
        return tuple(c for c, p in self.pending.items() if _may_answer(approver, p, absent))

    def to_answer(self, claim: int, approver: Connection, absent: Absences) -> Pending:
        if claim not in self.pending:
            raise refused("no_such_claim", "That claim is no longer open.")
        if not _may_answer(approver, self.pending[claim], absent):
            message = "Only the room's display, or another who was already playing, can answer."
            raise refused("cannot_approve", message)
        return self.pending[claim]

    def drop_lapsed(self, connections: Collection[Connection], absent: Absences) -> None:
        for player, claimant in list(self.pending.values()):
            if claimant.owner or claimant not in connections:
                self.withdraw(claimant)
            elif player not in absent:
                self.withdraw(claimant)
                claimant.refuse(_place_connected())


def refused(reason: str, message: str) -> Refusal:
    return Refusal("claim_refused", message, reason)


def _place_connected() -> Refusal:
    return refused("place_connected", "That place is not waiting for its player.")


def _may_answer(approver: Connection, pending: Pending, absent: Absences) -> bool:
    if approver is pending.claimant:
        return False
    if approver.sender.has_key:
        return True
    first_newcomer = absent[pending.player].first_newcomer
    was_playing = any(player < first_newcomer for player in approver.sender.places)
    return was_playing and approver.device != pending.claimant.device
