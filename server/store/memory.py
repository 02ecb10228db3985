"""Rooms that last only as long as the server."""

import time
from collections.abc import Callable, Sequence
from heapq import nlargest

from ..party.state import Party
from .base import EMPTY_ROOM_SECONDS, RECENT_ROOMS, Store, lifetime
from .clock import SteadyClock
from .codec import encode_papers
from .shelves import Paper, Shelves, Slot


class MemoryStore(Store):
    """A party is immutable, so it is kept as it is and never encoded."""

    lasting = False

    def __init__(self, now: Callable[[], float] = time.time) -> None:
        self._now = SteadyClock(now)
        self._rooms: dict[str, tuple[Party, float]] = {}
        self._shelves: dict[str, Shelves] = {}
        self._in_use_at: dict[str, float] = {}

    async def add(self, code: str, party: Party) -> bool:
        if code in self._rooms:
            return False
        await self.save(code, party)
        return True

    async def read(self, code: str) -> Party | None:
        return self._rooms[code][0] if code in self._rooms else None

    async def save(self, code: str, party: Party, *papers: Paper) -> None:
        if papers:
            shelves = self._shelves.setdefault(code, Shelves())
            new = encode_papers(papers, party.step)
            shelves.put(new, shelves.making_way_for(new))
        self._rooms[code] = party, self._now()

    async def read_blobs(self, code: str, slots: Sequence[Slot]) -> list[bytes]:
        return self._shelves.get(code, Shelves()).blobs(slots)

    async def delete(self, code: str) -> None:
        del self._rooms[code]
        self._shelves.pop(code, None)

    async def kept_by(self, address: str) -> int:
        return sum(party.kept.by == address for party, _ in self._rooms.values() if party.kept)

    async def kept(self) -> list[str]:
        kept = {code: saved for code, (party, saved) in self._rooms.items() if party.kept}
        return nlargest(RECENT_ROOMS, kept, key=kept.__getitem__)

    async def tidy(self, in_use: Sequence[str]) -> int:
        now = self._now()
        self._in_use_at = {
            code: seen for code, seen in self._in_use_at.items() if now - seen < EMPTY_ROOM_SECONDS
        } | dict.fromkeys(in_use, now)
        self._rooms = {
            code: (party, saved)
            for code, (party, saved) in self._rooms.items()
            if now - saved < lifetime(party) or code in self._in_use_at
        }
        self._shelves = {code: kept for code, kept in self._shelves.items() if code in self._rooms}
        return len(self._rooms)

    async def recent(self) -> list[str]:
        def interest(code: str) -> tuple[bool, float]:
            party, saved = self._rooms[code]
            return lifetime(party) > EMPTY_ROOM_SECONDS, saved

        return nlargest(RECENT_ROOMS, self._rooms, key=interest)
