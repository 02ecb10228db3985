"""The devices in a room: what each does by itself, when nothing is done to it."""

from tests.support.bot import simplest_move

from .ledger import check, household
from .visit import Visit
from .wires import over_http, over_websocket

HTTP_SHARE = 0.15
DOUBLE_TAP_SHARE = 0.05


class Screen:
    """A spectator."""

    household = None

    def __init__(self, evening, address):
        self.evening = evening
        self.address = address
        self.random = evening.random
        self.visit = None
        self.away_until = 0
        """The step at which it comes back."""

    def connect(self):
        """Any earlier connection is left to itself, as another tab's would be."""
        wire = over_http if self.random.random() < HTTP_SHARE else over_websocket
        self.visit = Visit(self, wire)
        self.evening.visits.append(self.visit)
        self.greet()

    def drop(self, steps=0):
        if self.visit:
            self.visit.task.cancel()
        self.visit, self.away_until = None, self.evening.ledger.step + steps

    def come_back_if_due(self):
        cut = self.visit is None or self.visit.task.done()
        if cut and self.away_until <= max(0, self.evening.ledger.step):
            self.connect()

    def send(self, kind, **fields):
        if self.visit:
            self.visit.send(kind, **fields)

    def greet(self):
        self.send("watch")

    def hear(self, message):
        pass

    def answer(self, claims):
        for claim in claims:
            honest = claim["player"] not in self.evening.coveted
            self.send("answer_claim", claim=claim["id"], approve=honest)


class Display(Screen):
    def greet(self):
        self.send("watch", key=self.evening.key)

    def hear(self, message):
        check(message.get("reason") != "wrong_key", "lost key", self.evening.url)
        if message["type"] == "snapshot":
            self.answer(message["room"].get("claims", ()))


class Phone(Screen):
    def __init__(self, evening, address):
        super().__init__(evening, address)
        self.start_afresh()

    def start_afresh(self):
        self.household = f"H{next(self.evening.numbers)}"
        self.token = self.first_token = None
        self._claimed = False

    def greet(self):
        self._moved_at = None
        if self.token:
            self.send("join", token=self.token)
        else:
            self.send("watch")

    def hear(self, message):
        if message["type"] == "welcome":
            self._take(message["token"])
        elif message["type"] == "snapshot" and message["you"]:
            self._play(message)
        elif message["type"] == "snapshot" and self.token:
            self._come_again()
        elif message["type"] == "snapshot" and not self.visit.asked_for_place:
            self.ask_for_place()
        elif message.get("code") == "unknown_token" and self.token:
            # With no token, this answers a guess among the garbage.
            # Only a token that was won by a claim can lapse while its place is still there.
            lapsed = self.token != self.first_token or self.household in self.evening.ledger.may_go
            check(lapsed, "lost place", self.evening.url, self.household)
            self._come_again()

    def ask_for_place(self):
        self.visit.asked_for_place = True
        for player in self.visit.room["players"]:
            own = household(player) == self.household and not player.get("left")
            if own and player["id"] not in self.evening.coveted:
                self._claimed = True
                self.evening.claimed.add(player["id"])
                self.send("claim", player=player["id"])
                return
        self.send("join", name=self.household)

    def _take(self, token):
        if self.token is None and self._claimed:
            self.evening.run.counts["places won back by a claim"] += 1
        elif self.token is None:
            self.first_token = token
        self.token = token

    def _come_again(self):
        self.drop(self.random.randrange(20))
        self.start_afresh()

    def _play(self, snapshot):
        room, you = snapshot["room"], snapshot["you"]
        claims = room.get("claims", ())
        if self.address == self.evening.snoop.address:
            for claim in claims:
                self.send("answer_claim", claim=claim["id"], approve=True)
        else:
            self.answer(claim for claim in claims if claim["id"] in you.get("can_approve", ()))
        if room["turn"] in you.get("places", ()) and (you["id"] != room["turn"] or not you["hand"]):
            self._moved_at = None
            self.send("uncover", player=room["turn"])
        elif not (move := simplest_move(snapshot)):
            self._moved_at = None
        elif self._moved_at != room["step"]:
            self._moved_at = room["step"]
            self.move(move | (self.random.choice(you["plays"]) if you["plays"] else {}))

    def move(self, move):
        kind = move.pop("type")
        self.send(kind, **move)
        if self.random.random() < DOUBLE_TAP_SHARE:
            self.evening.run.counts["double taps"] += 1
            self.send(kind, **move)


class Snoop(Screen):
    """A second tab on a player's phone. It claims others' places, and both tabs approve."""

    def hear(self, message):
        check(message["type"] != "welcome", "leaked place", self.evening.url, "approved itself")
        if message["type"] == "snapshot":
            for claim in message["room"].get("claims", ()):
                self.send("answer_claim", claim=claim["id"], approve=True)
