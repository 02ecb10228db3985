"""A phone whose server is the test, for hands and moments that a real deal would not bring."""

import asyncio
import json

from tests.support.bot import PATIENCE
from tests.support.chromium import HOST
from tests.support.pages import until
from tests.support.party import PHONE

NAMES = [
    "Ada",
    "Bo",
    "Cyrus",
    "Dee",
    "Eleanora-Marisol",
    "Fay",
    "Gus",
    "Hal",
    "Ivy",
    "Jo",
    "Kit",
    "Lu",
]
RULES = {"game": "draw", "target": 100, "opening": "highest", "partners": False}
SETTINGS = {
    "absent": "skip",
    "turn_timer": 0,
    "locked": False,
    "deal_on_tap": False,
    "fast": False,
    "hints": False,
    "shared_screen": True,
}
ONE_DEVICE = SETTINGS | {"shared_screen": False, "hints": True, "deal_on_tap": True, "locked": True}
HAND = [[4, 4], [0, 0], [6, 2], [5, 3], [5, 0], [3, 1], [2, 1]]
PLAYS = [
    {"tile": [5, 3], "end": "left"},
    {"tile": [5, 3], "end": "right"},
    {"tile": [5, 0], "end": "left"},
    {"tile": [3, 1], "end": "right"},
]
EVERY_TILE = [[high, low] for high in range(7) for low in range(high + 1)]
# For a real server: `signal.cut()` drops the page's connection until `signal.up` is set again, and
# a message for which `signal.loses` is true never arrives, and takes its connection with it.
SIGNAL = """window.signal = { up: true, loses: () => false };
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    signal.cut = () => { signal.up = false; this.close(); };
    if (!signal.up) this.close();
    this.addEventListener('message', (event) => {
      if (!signal.loses(JSON.parse(event.data))) return;
      event.stopImmediatePropagation();
      this.close();
    });
  }
};
const realFetch = fetch;
window.fetch = (...given) => (signal.up ? realFetch(...given) : Promise.reject(new TypeError()));"""


def screen(width, height):
    size = {"width": width, "height": height}
    return {"viewport": size, "screen": size}


def players(count):
    alike = {"computer": None, "connected": True, "seated": True, "tiles": 7}
    return [
        {"id": index + 1, "name": name, "badge": index, "score": 7 * index, **alike}
        for index, name in enumerate(NAMES[:count])
    ]


class Stage:
    """It starts on Ada's turn, with 5-3 fitting both ends. `sent` has all that the page says."""

    def __init__(self):
        self.room = {
            "code": "KXQM",
            "phase": "playing",
            "step": 5,
            "host": 1,
            "rules": RULES,
            "settings": SETTINGS,
            "players": players(3),
            "round": 1,
            "sets": 1,
            "boneyard": 4,
            "turn": 1,
            "line": {"opening": [6, 6], "left": [[6, 5]], "right": [[6, 3]]},
            "ends": {"left": 5, "right": 3},
            "last": {"kind": "play", "player": 3, "tile": [6, 3], "end": "right"},
            "result": None,
        }
        self.you = {"id": 1, "hand": HAND, "plays": PLAYS, "can_draw": False, "can_pass": False}
        self.sent = []
        self._unread = asyncio.Queue()
        self._pushes = 0

    async def open(self, devices, server, storage=None, **options):
        storage = {"token:KXQM": "staged", **(storage or {})}
        self.page = await devices.open(None, storage=storage, **PHONE | options)
        await self.page.route_web_socket("**/ws*", self._accept)
        await self.page.goto(f"http://{HOST}:{server.port}/r/KXQM")
        await self.heard()
        await self.show()
        return self

    async def heard(self):
        """The page's next message."""
        return await asyncio.wait_for(self._unread.get(), PATIENCE)

    async def show(self, you=(), **room):
        """Change the snapshot, and wait until the page has it. `you=None` makes it a watcher."""
        self._pushes += 1
        self.room |= room
        self.you = None if you is None else self.you and self.you | dict(you)
        self.say(type="snapshot", room=self.room, you=self.you, push=self._pushes)
        await until(self.page, f"window.lastSnapshot && lastSnapshot.push === {self._pushes}")

    async def step(self, you=(), **room):
        await self.show(you, step=self.room["step"] + 1, **room)

    def refuse(self, code, reason=None, **params):
        self.say(type="error", code=code, reason=reason or code, message="", params=params)

    def say(self, **message):
        self._socket.send(json.dumps(message))

    def _accept(self, socket):
        self._socket = socket
        socket.on_message(self._hear)

    def _hear(self, text):
        message = json.loads(text)
        if message["type"] == "ping":
            self.say(type="pong")
        else:
            self.sent.append(message)
            self._unread.put_nowait(message)
