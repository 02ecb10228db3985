"""What every store does. Any method may raise a `not_saved` refusal, having changed nothing."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from ..game.history import MatchResult, Roster
from ..game.record import Record
from ..game.refusal import Refusal
from ..party.state import Party
from .codec import decode_paper
from .shelves import ROSTER, Paper, Slot

EMPTY_ROOM_SECONDS = 15 * 60
LOBBY_SECONDS = 24 * 60 * 60
GAME_SECONDS = 30 * 24 * 60 * 60
KEPT_SECONDS = 366 * 24 * 60 * 60
RECENT_ROOMS = 50

_log = logging.getLogger(__name__)


class StoreError(Exception):
    """The store can't be opened. The message is for whoever ran the command."""


class RoomLost(Refusal):
    """Another server has the room, or nobody knows whether a save took. Load it afresh."""

    def __init__(self) -> None:
        super().__init__("not_saved", "The server lost hold of the game.", "store_away")


class Store(ABC):
    """The defaults suit a store that only one server uses."""

    shared = False
    """Whether other servers use it too."""
    lasting = True
    """Whether its rooms outlast the server."""

    @abstractmethod
    async def add(self, code: str, party: Party) -> bool:
        """Store a new room. False if the code is taken."""

    @abstractmethod
    async def read(self, code: str) -> Party | None:
        """Raises a `damaged_room` refusal for a room that can't be understood."""

    @abstractmethod
    async def save(self, code: str, party: Party, *papers: Paper) -> None:
        """Store a claimed room's next state, and its new papers in the same write.

        May raise RoomLost.
        """

    @abstractmethod
    async def read_blobs(self, code: str, slots: Sequence[Slot]) -> list[bytes]:
        """Those of these papers that the room has, in the order asked."""

    @abstractmethod
    async def delete(self, code: str) -> None:
        """A claimed room, with its papers."""

    @abstractmethod
    async def kept_by(self, address: str) -> int:
        """How many rooms the address with this digest has kept."""

    @abstractmethod
    async def tidy(self, in_use: Sequence[str]) -> int:
        """Keep these rooms a while longer, delete those past their time, and count the rest."""

    @abstractmethod
    async def recent(self) -> list[str]:
        """The codes of the rooms saved last, newest first, and empty ones after all others."""

    @abstractmethod
    async def kept(self) -> list[str]:
        """The codes of the kept rooms that were saved last, newest first."""

    async def read_record(self, code: str, step: int) -> Record | None:
        """The round that ended at this step, if it is still kept. Refuses as `read` does."""
        blobs = await self.read_blobs(code, [Slot("records", step)])
        return decode_paper(blobs[0], Record) if blobs else None

    async def read_results(self, code: str, numbers: Iterable[int]) -> list[MatchResult]:
        """A damaged one is left out, so that it can't hide the rest."""
        results = []
        for blob in await self.read_blobs(code, [Slot("results", number) for number in numbers]):
            with _past_damage():
                results.append(decode_paper(blob, MatchResult))
        return results

    async def read_roster(self, code: str) -> Roster:
        """A damaged one starts afresh, or no match in its room could ever end."""
        for blob in await self.read_blobs(code, [ROSTER]):
            with _past_damage():
                return decode_paper(blob, Roster)
        return Roster()

    async def copy(self) -> bytes:
        """All of it, as a file that `--store` could open."""
        raise Refusal("bad_message", "Only games that are saved in a file can be backed up.")

    async def claim(self, code: str) -> Party | None:
        """Read a room, and become the only server that can save it."""
        return await self.read(code)

    async def lost(self) -> list[str]:
        """The claimed rooms that another server has claimed since."""
        return []

    def release(self, code: str) -> None:  # noqa: B027
        """This server no longer runs the room."""

    async def check(self) -> None:  # noqa: B027
        """Refuse if a save would fail now."""

    async def close(self) -> None:  # noqa: B027
        """Let go of the file or the connection."""


def lifetime(party: Party) -> int:
    """Seconds that a room is kept after its last change."""
    if party.kept:
        return KEPT_SECONDS
    if party.step:
        return GAME_SECONDS
    return LOBBY_SECONDS if party.people() else EMPTY_ROOM_SECONDS


def not_saved(reason: Literal["disk_full", "store_away"]) -> Refusal:
    cause = "its disk is full" if reason == "disk_full" else "its store is not answering"
    return Refusal("not_saved", f"The server can't save the game: {cause}.", reason)


@contextmanager
def _past_damage() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        _log.error(refusal.message)
