"""One room, from its lobby to the end of its last match."""

import asyncio
from itertools import count

from . import mischief
from .ledger import Ledger, check
from .screens import Display, Phone, Screen, Snoop

MISCHIEF_PER_STEP = 0.15
MOST_PHONES = 14
GLANCE_SECONDS = 0.05
# Patience is counted in glances at a running server, so a busy machine earns more of it.
GLANCES_BEFORE_HELP = 3
GLANCES_BEFORE_GIVING_UP_ON_THE_ABSENT = 20
GLANCES_BEFORE_STUCK = 600


class Evening:
    def __init__(self, run, random, code, key):
        self.run, self.random, self.key = run, random, key
        self.url = f"{run.server.url}/r/{code}"
        self.ledger = Ledger(self._on_step)
        self.numbers = count(1)
        self.silent_drops_left = run.silent_drops
        self.claimed, self.coveted = set(), set()
        """The places that their own household has claimed, and those that the snoop has."""
        self.visits, self.phones = [], []
        self.display = Display(self, "10.0.1.1")
        self.spectator = Screen(self, "10.0.1.2")
        self.snoop = Snoop(self, "10.0.0.0")
        self._matches = self._quiet_glances = 0

    def add_phone(self):
        if len(self.phones) < MOST_PHONES:
            self.phones.append(Phone(self, f"10.0.0.{len(self.phones)}"))

    async def play(self, matches):
        self._size = self.random.randint(2, 12)
        for _ in range(self.random.randint(1, self._size)):
            self.add_phone()
        async with asyncio.TaskGroup() as self.tasks:
            while self._matches < matches:
                await self.run.serving.wait()
                self._glance()
                await asyncio.sleep(GLANCE_SECONDS)
            self._end()

    async def look_back(self):
        """One more connection, which must find the room as it was last seen."""
        async with asyncio.TaskGroup() as self.tasks:
            while not (self.spectator.visit and self.spectator.visit.room):
                self.spectator.come_back_if_due()
                await asyncio.sleep(GLANCE_SECONDS)
            self._end()

    def _end(self):
        for screen in self._screens():
            screen.drop()
        self.phones.clear()
        while self.visits:
            self.visits.pop().task.cancel()
        self.ledger.forget_the_past()

    def _screens(self):
        return [self.display, self.spectator, self.snoop, *self.phones]

    def _on_step(self, room):
        self._quiet_glances = 0
        self.run.note_step(room)
        self._matches += room["phase"] == "match_over"
        if room["step"] and self.random.random() < MISCHIEF_PER_STEP:
            self.tasks.create_task(self._make_mischief())

    async def _make_mischief(self):
        if showing := [phone for phone in self.phones if phone.visit and phone.visit.room]:
            [act] = self.random.choices(list(mischief.WEIGHTS), list(mischief.WEIGHTS.values()))
            self.run.counts[act.__name__.replace("_", " ")] += 1
            act(self, self.random.choice(showing))

    def _glance(self):
        for screen in self._screens():
            screen.come_back_if_due()
        room = self.display.visit and self.display.visit.room
        self._quiet_glances += 1
        check(self._quiet_glances < GLANCES_BEFORE_STUCK, "stuck table", self.url, room)
        if self._quiet_glances % GLANCES_BEFORE_HELP == 0:
            self._close_spare_tabs()
            if room:
                self._help(room)

    def _close_spare_tabs(self):
        """One that still held a place would never move, and the table would rightly wait."""
        in_use = [screen.visit for screen in self._screens()]
        for visit in self.visits:
            if visit not in in_use and not visit.asleep:
                visit.task.cancel()

    def _help(self, room):
        """Do what the rules leave to people, and nothing that the server owes by itself."""
        send, playing = self.display.send, room["phase"] == "playing"
        if room.get("paused"):
            send("pause", paused=False)
        elif playing:
            self._help_round(room)
        elif room["step"] == 0 and len(room["players"]) < self._size:
            if sum(not player["computer"] for player in room["players"]) >= len(self.phones):
                for _ in range(self._size - len(room["players"])):
                    send("add_computer", level=self.random.choice(mischief.CHEAP_LEVELS))
                self._size = 0
        elif not room.get("can_deal"):
            self._call_everyone()
            if len(room["players"]) < 2 or self._quiet_glances > GLANCES_BEFORE_HELP:
                send("add_computer", level="easy")
        elif room["phase"] == "lobby":
            send("start")
        elif room["settings"]["deal_on_tap"]:
            send("deal_now", step=room["step"])

    def _help_round(self, room):
        here = [p["id"] for p in room["players"] if p["seated"] and p["connected"]]
        nobody_there = not any(player in self.ledger.people for player in here)
        if nobody_there or (room["turn"] not in here and room["settings"]["absent"] == "wait"):
            self._call_everyone()
            if self._quiet_glances > GLANCES_BEFORE_GIVING_UP_ON_THE_ABSENT:
                self.display.send("set_settings", absent="skip")
                if nobody_there:
                    self.display.send("add_computer", level="easy")
                    self.display.send("redeal")

    def _call_everyone(self):
        self.display.send("set_settings", locked=False)
        for phone in self.phones:
            phone.away_until = 0
            if phone.visit and phone.visit.you:
                phone.send("sit_out", out=False)
            elif phone.visit and phone.visit.room:
                phone.ask_for_place()
