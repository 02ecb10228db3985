"""Many unruly parties on a server that keeps being killed: python -m tests.chaos.run

The seed fixes each room's size, rules and dice. The server's shuffles and the timing are its own.
"""

import asyncio
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import click

from tests.support.bot import open_room
from tests.support.server import Server

from .evening import GLANCE_SECONDS, Evening
from .ledger import check
from .mischief import any_rules
from .secrecy import check_no_secret
from .wires import CUT

FLAGS = (
    *("--deal-countdown", 0.02, "--away-grace", 0.03, "--computer-delay", 0),
    *("--trusted-proxy", "127.0.0.1"),
)
STEPS_BETWEEN_KILLS = 20, 120


class Run:
    def __init__(self, seed, matches, kills, rooms_at_once, silent_drops, on_match=lambda: None):
        self.counts = Counter()
        self.secrets = set()
        self.serving = asyncio.Event()
        self.silent_drops = silent_drops
        self._seed, self._matches, self._kills = seed, matches, kills
        self._rooms_at_once = rooms_at_once
        self._on_match = on_match
        self._promised = 0
        self._evenings = []

    async def play(self, folder):
        """Raises at the first thing that is wrong. Otherwise gives counts of what happened."""
        self._folder = folder
        with Server("--store", folder / "games.sqlite", *FLAGS) as self.server:
            self.serving.set()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._keep_killing())
                for _ in range(self._rooms_at_once):
                    tasks.create_task(self._keep_playing())
            await self._restart()
            for first in range(0, len(self._evenings), self._rooms_at_once):
                batch = self._evenings[first : first + self._rooms_at_once]
                await asyncio.gather(*(evening.look_back() for evening in batch))
            check_no_secret(self.server.output(), self.secrets, "the log")
            for path in folder.iterdir():
                check_no_secret(path.read_text("latin-1"), self.secrets, path.name)
        return self.counts

    def note_step(self, room):
        self.counts["steps"] += 1
        if room["phase"] == "match_over":
            rules, size = room["rules"], sum(player["seated"] for player in room["players"])
            kind = rules["game"] + " in partners" * rules["partners"]
            self.counts.update(["matches", f"matches of {kind}", f"matches with {size:2} seats"])
            self._on_match()

    async def _keep_playing(self):
        while self._promised < self._matches or self.counts["kills in play"] < self._kills:
            self.counts["rooms"] += 1
            random = Random(f"{self._seed} {self.counts['rooms']}")
            matches = random.randint(1, 2)
            self._promised += matches
            evening = Evening(self, random, *await self._open(any_rules(random)))
            self.secrets.add(evening.key)
            self._evenings.append(evening)
            await evening.play(matches)

    async def _open(self, rules):
        while True:
            await self.serving.wait()
            try:
                return await open_room(self.server.url, **rules)
            except CUT:
                self._check_alive()

    async def _keep_killing(self):
        random = Random(self._seed)
        for kill in range(self._kills):
            await self._reach("matches", self._matches * kill // (self._kills + 1))
            await self._reach("steps", self.counts["steps"] + random.randint(*STEPS_BETWEEN_KILLS))
            await self._restart()
            self.counts["kills in play"] += 1

    async def _reach(self, what, number):
        while self.counts[what] < number:  # noqa: ASYNC110 - the lag picks the moment of a kill
            await asyncio.sleep(GLANCE_SECONDS)

    async def _restart(self):
        self._check_alive()
        self.serving.clear()
        self.server.kill()
        starting = asyncio.ensure_future(asyncio.to_thread(self.server.start))
        try:
            await asyncio.shield(starting)
        finally:
            # Even in a run that has failed, or the new process would be left behind.
            await starting
        self.serving.set()

    def _check_alive(self):
        output = self.server.output()
        check("Traceback" not in output, "traceback", output)
        check(not self.serving.is_set() or self.server.process.poll() is None, "crash", output)


@click.command(help=__doc__)
@click.option("--seed", default=1, show_default=True)
@click.option("--matches", default=1000, show_default=True)
@click.option("--kills", default=100, show_default=True)
@click.option("--rooms-at-once", default=30, show_default=True)
def main(seed, matches, kills, rooms_at_once):
    with (
        tempfile.TemporaryDirectory() as folder,
        click.progressbar(length=matches, show_pos=True, file=sys.stderr) as progress,
    ):
        run = Run(seed, matches, kills, rooms_at_once, 1, lambda: progress.update(1))
        counts = asyncio.run(run.play(Path(folder)))
    for name, number in sorted(counts.items()):
        click.echo(f"{number:>10,}  {name}")
    click.echo("No lost step, no leaked tile or token, no stuck table, no traceback.")


if __name__ == "__main__":
    main()
