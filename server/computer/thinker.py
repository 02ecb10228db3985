"""Computers' moves and hints for a live server, whose event loop must never wait on thought."""

import logging
import time
from functools import partial
from random import Random

from ..game.rules import Level
from ..game.seat_view import Play, SeatView
from .hints import Advice, explain, explain_unsearched
from .levels import choose, needs_thought
from .options import heaviest
from .pool import Pool

THINKING_SECONDS = 1.0
"""Counted from the request, so that a queue of Masters hurries instead of growing."""
PATIENCE_SECONDS = 5.0

log = logging.getLogger(__name__)


class Thinker:
    """Always answers: if the workers are late or broken, Hard moves instead."""

    def __init__(self, patience: float = PATIENCE_SECONDS) -> None:
        self._patience = patience
        self._random = Random()
        self._pool: Pool | None = None
        self._closed = False

    async def choose(self, level: Level, view: SeatView) -> Play:
        try:
            play = await self._think(level, view, Random(self._random.getrandbits(64)))
            return play or choose("hard", view, self._random)
        except Exception:
            log.exception("A computer failed, so it laid its heaviest tile.")
            return heaviest(view)

    async def advise(self, view: SeatView) -> Advice:
        # Seeded by the position, so that asking twice gives the same hint.
        if play := await self._think("expert", view, Random(repr(view))):
            return explain(view, play)
        return explain_unsearched(view, choose("hard", view, self._random))

    def close(self) -> None:
        """Returns at once, even while workers think."""
        self._closed = True
        self._drop_pool()

    async def _think(self, level: Level, view: SeatView, random: Random) -> Play | None:
        if not needs_thought(level, view):
            return choose(level, view, random)
        if self._closed:
            return None
        job = partial(choose, level, view, random, deadline=time.monotonic() + THINKING_SECONDS)
        pool = self._pool
        try:
            pool = self._pool = pool or Pool()
            return await pool.run(job, self._patience)
        except Exception as error:
            # Every job in a broken pool fails. Only the first to hear of it replaces the pool.
            if pool is self._pool:
                log.warning("A computer could not think, so it made a quick move: %r", error)
                self._drop_pool()
            return None

    def _drop_pool(self) -> None:
        if self._pool:
            self._pool.close()
            self._pool = None
