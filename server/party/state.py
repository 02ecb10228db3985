"""Everything about a room that is saved.

These structs are the saved format, defaults included: see store/codec.py before changing one.
"""

from msgspec import Struct
from msgspec.structs import replace

from ..game.deeds import Deeds
from ..game.match import Match
from ..game.people import Person, Recap, Winner
from ..game.refusal import Refusal
from ..game.rules import Level, Rules
from ..protocol import Phase, Showing
from ..settings import Settings
from ..tables.dealing import AnyTable
from .tokens import digest


class Place(Struct, frozen=True, omit_defaults=True):
    """A person or a computer in the room, whether connected and dealt in or not."""

    id: int
    name: str
    badge: int
    owners: tuple[str, ...] = ()
    """Token digests. The last holds the place, and any earlier one can take it back."""
    computer: Level | None = None
    filler: bool = False
    """A computer that is only here to make the teams equal."""
    team: int | None = None
    wins: int = 0
    sitting_out: bool = False
    left: bool = False
    """Gone, but still shown until the next deal because their tiles are on the table."""
    wants_partner: int | None = None
    """Two who want each other queue as a pair."""
    sat_down: int = 0
    """With a queue: the step at which they took their seat."""
    streak: int = 0
    was_shared: bool = False
    """Someone else has played on this device since the deal, and may still be holding it."""
    awaited: bool = False
    """In a kept room: from an earlier evening, and not back yet. The place ends with the match."""

    @property
    def is_person(self) -> bool:
        return self.computer is None


class Kept(Struct, frozen=True):
    name: str
    by: str
    """A digest of the address that kept the room."""
    last_used: int
    """Seconds since 1970, to within an hour."""


class Barred(Struct, frozen=True):
    player: Person
    browser: str
    """A digest of the number that the pages keep in it."""


class Party(Struct, frozen=True, omit_defaults=True, gc=False):
    keys: tuple[str, ...]
    """Digests of the keys that give a display the host's controls."""
    rules: Rules
    """For the next match. The table carries those in force."""
    settings: Settings = Settings()
    rules_chosen: bool = False
    """Someone has asked for them, even if they are the usual ones."""
    places: tuple[Place, ...] = ()
    """In the order wanted for the next deal."""
    next_id: int = 1
    named_host: int | None = None
    paused: bool = False
    step: int = 0
    table: AnyTable | None = None
    skipping: bool = False
    """A skip has drawn for the player on turn, and is not over."""
    match: Match = Match()
    deeds: dict[int, Deeds] = {}
    """By player, over the match. One that the first release began has none, and so no awards."""
    scorers: tuple[Person, ...] = ()
    """Whoever has something on the match's sheet, even if they have left since."""
    last_round: Recap | None = None
    former_winners: tuple[Winner, ...] = ()
    """The night's wins of those who are no longer in the room."""
    matches: int = 0
    """How many have been won. Their results are stored beside the room."""
    kept: Kept | None = None
    barred: tuple[Barred, ...] = ()
    showing: Showing | None = None
    paused_to_show: bool = False
    """So play goes on when the showing ends."""

    @property
    def phase(self) -> Phase:
        if self.table is None:
            return "lobby"
        if self.table.result is None:
            return "playing"
        return "match_over" if self.match.winning_sides else "round_over"

    @property
    def round_in_play(self) -> AnyTable | None:
        return self.table if self.table and self.table.result is None else None

    @property
    def rules_to_deal(self) -> Rules:
        """A match keeps its rules to its end, even if its first round is dealt again."""
        return self.table.rules if self.table and self.phase != "match_over" else self.rules

    def has_key(self, key: str | None) -> bool:
        return key is not None and digest(key) in self.keys

    def check_key(self, key: str) -> None:
        if not self.has_key(key):
            raise Refusal("not_host", "That is not this room's key.", "wrong_key")

    def people(self) -> list[Place]:
        return [place for place in self.places if place.is_person and not place.left]

    def place(self, player: int) -> Place:
        for place in self.places:
            if place.id == player and not place.left:
                return place
        raise Refusal("bad_message", f"There is no player {player} here.", "no_such_player")

    def person(self, player: int) -> Place:
        place = self.place(player)
        if not place.is_person:
            raise Refusal("bad_message", f"{place.name} is a computer.", "not_a_person")
        return place

    def with_place(self, changed: Place) -> "Party":
        places = tuple(changed if place.id == changed.id else place for place in self.places)
        return replace(self, places=places)
