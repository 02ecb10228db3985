"""Rooms in Redis, for several servers. Only the last to claim a room can save it."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from secrets import token_hex
from typing import Any, cast

from msgspec import Struct

from .. import metrics
from ..party.state import Party
from . import redis_scripts as scripts
from .base import RoomLost, Store, lifetime, not_saved
from .codec import decode_party, encode_papers, encode_party
from .redis_count import RoomCount
from .redis_wire import Command, NoAnswerError, NotDoneError, RedisWire, try_out
from .shelves import Paper, Shelf, Shelves, Slot

ROOM = "domino-party:room:"
_KEEPER = "domino-party:keeper:"
_SERVER = "domino-party:server:"
_CHECK: Command = ("EVAL", scripts.TRY_WRITING, 1, "domino-party:check")
_KEYS_AT_ONCE = 1000

_log = logging.getLogger(__name__)


class _Claim(Struct):
    fence: int
    party: Party
    shelves: Shelves
    saves: int = 0


class RedisStore(Store):
    shared = True

    def __init__(self, url: str) -> None:
        try_out(url, _CHECK)
        self._wire = RedisWire(url)
        self._me = _SERVER + token_hex(8)
        """This server's name, which is also the key of its notices."""
        self._claims: dict[str, _Claim] = {}
        self._lost: set[str] = set()
        self._count = RoomCount()
        self._restoring = asyncio.Lock()
        self._restored_connection = 1

    async def add(self, code: str, party: Party) -> bool:
        blob = encode_party(party)
        return bool(await self._ask("EVAL", scripts.ADD, 1, ROOM + code, blob, lifetime(party)))

    async def read(self, code: str) -> Party | None:
        blob = await self._ask("HGET", ROOM + code, "blob")
        return None if blob is None else decode_party(blob)

    async def claim(self, code: str) -> Party | None:
        found = await self._ask("EVAL", scripts.CLAIM, 1, ROOM + code, self._me)
        if found is None:
            return None
        fence, blob, *kept = found
        if not fence:
            # A newer version has saved it. The page should keep trying until the upgrade is done.
            raise not_saved("store_away")
        shelves = Shelves((_slot(field), paper) for field, paper in kept)
        claim = self._claims[code] = _Claim(int(fence), decode_party(blob), shelves)
        self._lost.discard(code)
        return claim.party

    async def save(self, code: str, party: Party, *papers: Paper) -> None:
        claim = self._claimed(code)
        if party.kept and party.kept != claim.party.kept:
            await self._ask("EVAL", scripts.NOTE_KEPT, 1, _KEEPER + party.kept.by, ROOM + code)
        new = encode_papers(papers, party.step)
        old = claim.shelves.making_way_for(new)
        changes = new | dict.fromkeys(old, b"")
        saving = self._saving(code, party, claim, claim.saves + 1)
        try:
            with metrics.save_seconds.time():
                outcome = await self._wire.ask("EVAL", scripts.SAVE, *saving, *_fields(changes))
                if outcome == scripts.BEHIND:
                    whole = _fields(claim.shelves.all() | changes)
                    outcome = await self._wire.ask("EVAL", scripts.SAVE_WHOLE, *saving, *whole)
        except NotDoneError:
            raise not_saved("store_away") from None
        except NoAnswerError:
            raise RoomLost from None
        if outcome == scripts.FENCED_OUT:
            raise RoomLost
        claim.party, claim.saves = party, claim.saves + 1
        claim.shelves.put(new, old)

    async def read_blobs(self, code: str, slots: Sequence[Slot]) -> list[bytes]:
        """The holder's own copy is never behind, as Redis can be after a loss."""
        if code in self._claims:
            return self._claims[code].shelves.blobs(slots)
        found = await self._ask("HMGET", ROOM + code, *map(_field, slots)) if slots else []
        return [blob for blob in found if blob is not None]

    async def delete(self, code: str) -> None:
        fence = self._claimed(code).fence
        if await self._ask("EVAL", scripts.DELETE, 1, ROOM + code, fence) == scripts.FENCED_OUT:
            raise RoomLost
        self.release(code)

    async def kept_by(self, address: str) -> int:
        return int(await self._ask("EVAL", scripts.COUNT_KEPT, 1, _KEEPER + address))

    async def lost(self) -> list[str]:
        notices = await self._ask("EVAL", scripts.TAKE_NOTICES, 1, self._me)
        for key, fence in zip(notices[::2], notices[1::2], strict=True):
            code = key.decode().removeprefix(ROOM)
            if code in self._claims and self._claims[code].fence < int(fence):
                self._lost.add(code)
        async with self._restoring:
            if (connection := self._wire.times_connected) != self._restored_connection:
                await asyncio.gather(*(self._restore(*held) for held in self._claims.items()))
                self._restored_connection = connection
        return list(self._lost)

    def release(self, code: str) -> None:
        self._claims.pop(code, None)
        self._lost.discard(code)

    async def tidy(self, in_use: Sequence[str]) -> int:
        """Redis deletes old rooms by itself."""
        for start in range(0, len(in_use), _KEYS_AT_ONCE):
            keys = [ROOM + code for code in in_use[start : start + _KEYS_AT_ONCE]]
            gone = await self._ask("EVAL", scripts.KEEP, len(keys), *keys)
            codes = (key.decode().removeprefix(ROOM) for key in gone)
            if held := [(code, self._claims[code]) for code in codes if code in self._claims]:
                _log.error("Redis lost rooms in use: %d. Is its clock right?", len(held))
                await asyncio.gather(*(self._restore(*each) for each in held))
        part = await self._ask("EVAL", scripts.COUNT, 0, self._count.cursor, _KEYS_AT_ONCE, ROOM)
        return self._count.after_part(*map(int, part))

    async def recent(self) -> list[str]:
        """None: the rooms here are other people's, so running the command leads back to none."""
        return []

    async def kept(self) -> list[str]:
        return await self.recent()

    async def check(self) -> None:
        await self._ask(*_CHECK)

    async def close(self) -> None:
        await self._wire.close()

    def _claimed(self, code: str) -> _Claim:
        if code not in self._claims:
            raise RoomLost
        return self._claims[code]

    async def _restore(self, code: str, claim: _Claim) -> None:
        """While the connection was down, Redis may have lost steps, whole rooms, or notices."""
        saving = self._saving(code, claim.party, claim, claim.saves)
        outcome = await self._ask("EVAL", scripts.HAS_SAVE, *saving)
        if outcome == scripts.BEHIND and self._claims.get(code) is claim:
            saving = self._saving(code, claim.party, claim, claim.saves)
            whole = _fields(claim.shelves.all())
            outcome = await self._ask("EVAL", scripts.SAVE_WHOLE, *saving, *whole)
        if outcome == scripts.FENCED_OUT and self._claims.get(code) is claim:
            self._lost.add(code)

    def _saving(self, code: str, party: Party, claim: _Claim, saves: int) -> Command:
        """The key and the arguments that each kind of save begins with."""
        return (1, ROOM + code, self._me, claim.fence, saves, encode_party(party), lifetime(party))

    async def _ask(self, *command: str | bytes | int) -> Any:  # noqa: ANN401
        """For commands that do no harm if they were carried out unheard."""
        try:
            return await self._wire.ask(*command)
        except (NotDoneError, NoAnswerError):
            raise not_saved("store_away") from None


def _field(slot: Slot) -> str:
    return f"{slot.shelf}:{slot.number}"


def _slot(field: bytes) -> Slot:
    shelf, number = field.decode().split(":")
    return Slot(cast("Shelf", shelf), int(number))


def _fields(blobs: Mapping[Slot, bytes]) -> list[str | bytes]:
    return [part for slot, blob in blobs.items() for part in (_field(slot), blob)]
