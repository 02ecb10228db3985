"""Every state of the display as a spelled-out snapshot, and a stand-in socket that shows them."""

import itertools
import json

from playwright.async_api import expect

from tests.support.pages import snapshot_of
from tests.support.party import TV

NAMES = ["Ada", "Bo", "Grandma Rosa", "João", "Mei", "Tunde"]
NAMES += ["Priya", "Uncle Sebastián", "Lars", "Noor", "Kit", "Zoë"]
WIDEST = "W" * 16
RULES = {"game": "draw", "target": 100, "opening": "highest", "partners": False}
FIVES = RULES | {"game": "fives", "target": 500, "partners": True}
SETTINGS = {"absent": "skip", "turn_timer": 0, "locked": False, "shared_screen": True}


def players(count, changes=None, **everyone):
    """`changes` maps a player's id, counted from 1, to what is different about them."""
    return [
        {"id": index + 1, "name": NAMES[index % 12], "computer": None, "connected": True}
        | {"seated": True, "tiles": 3 + index * 2 % 5, "score": index * 17 % 90}
        | {"badge": index % 12}
        | everyone
        | (changes or {}).get(index + 1, {})
        for index in range(count)
    ]


def in_teams(seats):
    return [each | {"team": at % 2, "score": 235 + at % 2 * 120} for at, each in enumerate(seats)]


def arm(length, number=6):
    outers = itertools.islice(itertools.cycle([3, 1, 1, 4, 0, 5, 2, 2, 6]), length)
    return [list(tile) for tile in itertools.pairwise([number, *outers])]


def countdown(kind, seconds=7):
    return {"kind": kind, "seconds": seconds, "total": 10, "running": False}


def playing(seats, arms=None, **changes):
    line = {end: arm(length) for end, length in (arms or {"left": 5, "right": 7}).items()}
    spinner = {"spinner": {"number": 6, "arm": None, "index": 0}} if "up" in line else {}
    return {
        "phase": "playing",
        "host": 1,
        "rules": RULES,
        "settings": SETTINGS,
        "players": seats,
        "round": 3,
        "sets": (len(seats) + 3) // 4,
        "boneyard": 0 if len(seats) % 4 == 0 else 11,
        "turn": 2,
        "line": {"opening": [6, 6], **line, **spinner},
        "ends": {end: tiles[-1][1] for end, tiles in line.items()},
        "last": {"kind": "play", "player": 1, "tile": line["right"][-1], "end": "right"},
        "result": None,
    } | changes


def lobby(seats, **changes):
    bare = {"phase": "lobby", "round": 0, "turn": None, "line": None, "ends": {}, "last": None}
    rounds = [1, 1, 2, 2, 5] if len(seats) > 8 else [4, 8, 12, 16, 40]
    estimates = dict(zip([50, 100, 150, 200, 500], rounds, strict=True))
    waiting = [player | {"seated": False, "tiles": 0, "score": 0} for player in seats]
    return playing(waiting, **bare, rounds_per_target=estimates, can_deal=len(seats) > 1) | changes


def over(seats, kind="domino", **changes):
    hands = [
        {"player": player["id"], "hand": arm(player["tiles"], at % 7) if at else []}
        for at, player in enumerate(seats)
    ]
    hands = [hand | {"pips": sum(map(sum, hand["hand"]))} for hand in hands]
    points = sum(hand["pips"] for hand in hands)
    result = {"kind": kind, "winner": 1, "points": points, "counted": points, "deducted": 0}
    seats = [seats[0] | {"tiles": 0, "score": points + 12}, *seats[1:]]
    ended = {"phase": "round_over", "turn": None, "can_deal": True, "countdown": countdown("deal")}
    return playing(seats, result=result | {"hands": hands}, **ended) | changes


AWAY = {"connected": False}
WAITING = {"seated": False, "tiles": 0, "score": 0}
MIXED = {2: AWAY, 3: AWAY, 4: {"computer": "master", "tiles": 1}, 5: {"tiles": 2}}
MIXED |= {6: AWAY | {"stand_in": True}, 7: {"left": True}, 8: {"tiles": 23, "score": 488}}
MIXED |= {11: WAITING | {"sitting_out": True}, 12: WAITING}
FOUR_ARMS = {"left": 14, "right": 16, "up": 9, "down": 11}

STATES = {
    "empty lobby": lobby([]),
    "lobby of one": lobby(players(1)),
    "lobby of six": lobby(players(6, {3: AWAY, 5: {"computer": "hard"}})),
    "lobby of nine": lobby(players(9), settings=SETTINGS | {"locked": True}),
    "widest lobby": lobby(
        in_teams(players(12, {2: AWAY, 6: {"computer": "medium"}}, name=WIDEST)),
        rules=RULES | {"partners": True},
        full=True,
    ),
    "just dealt": playing(
        players(3, tiles=7), line=None, ends={}, last={"kind": "deal", "player": 2, "forced": True}
    ),
    "two playing": playing(players(2, {1: {"tiles": 1}})),
    "widest four": playing(
        in_teams(players(4, {2: AWAY | {"stand_in": True, "tiles": 12}}, name=WIDEST)),
        last={"kind": "skip", "player": 2},
        rules=RULES | {"game": "block", "partners": True},
        countdown=countdown("turn", 4),
        next_rules=FIVES,
    ),
    "six playing": playing(players(6), last={"kind": "pass", "player": 1}),
    "twelve playing": playing(
        players(12, MIXED), {"left": 25, "right": 30}, countdown=countdown("skip")
    ),
    "widest fives": playing(
        in_teams(players(16, MIXED | dict.fromkeys(range(13, 17), WAITING), name=WIDEST)),
        FOUR_ARMS,
        rules=FIVES,
        ends_sum=15,
        last={"kind": "play", "player": 1, "tile": [2, 0], "end": "right", "points": 15},
        countdown=countdown("stand_in"),
        settings=SETTINGS | {"locked": True},
    ),
    "nobody there": playing(players(3, **AWAY), countdown=countdown("give_up", 118)),
    "paused": playing(players(4), paused=True),
    "claimed": playing(players(4, {3: AWAY}), claims=[{"id": 1, "player": 3}]),
    "round over": over(players(3)),
    "paused result": over(in_teams(players(12)), "blocked", rules=FIVES, paused=True),
    "too few to deal": over(players(2, {2: AWAY}), can_deal=False, countdown=None),
    "match over": over(
        players(4, {1: {"wins": 2}, 3: {"wins": 1}}),
        phase="match_over",
        next_rules=RULES | {"game": "block"},
    ),
    "widest match over": over(players(12, name=WIDEST, wins=1), phase="match_over"),
}


async def pretend_networks(party, page, hosts):
    """Tell a page that the machine's addresses are whatever is in `hosts` at the time."""
    picture = await (await page.request.get(f"{party.server.url}/r/{party.code}/qr.png")).body()

    async def describe(route):
        urls = [f"http://{host}/r/{party.code}" for host in hosts]
        await route.fulfill(json={"phase": "lobby", "players": [], "join_urls": urls})

    await page.route("**/info", describe)
    await page.route("**/qr.png*", lambda route: route.fulfill(body=picture))


class StagedDisplay:
    """A real display of a real room, whose socket says whatever the test wants."""

    def __init__(self, party):
        self.party = party
        self.sent = []
        self._steps = itertools.count(10, 10)

    async def open(self, *, key=True, hosts=None, **options):
        code = self.party.code
        storage = {f"key:{code}": self.party.key} if key else {}
        self.page = await self.party.devices.open(None, storage=storage, **TV | options)
        await self.page.route_web_socket("**/ws*", self._accept)
        if hosts:
            await pretend_networks(self.party, self.page, hosts)
        await self.page.goto(f"{self.party.url}/table")
        await expect(self.page.locator(".qr img")).to_be_visible()
        return self

    async def show(self, room):
        await snapshot_of(self.page, self._push(room))

    def _accept(self, socket):
        self.socket = socket
        socket.on_message(self._hear)

    def _hear(self, text):
        message = json.loads(text)
        if message["type"] == "ping":
            self.socket.send('{"type": "pong"}')
        elif message["type"] == "watch":
            self._push(STATES["empty lobby"])
        else:
            self.sent.append(message)

    def _push(self, room):
        room = room | {"code": self.party.code, "step": next(self._steps)}
        self.socket.send(json.dumps({"type": "snapshot", "room": room, "you": None}))
        return room["step"]
