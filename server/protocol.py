"""Every message, in both directions. docs/protocol.md says what each means.

The structs that it imports are sent whole, so a field added to one of them is public too.
tests/golden holds all of it to what has been released.
"""

from enum import IntEnum
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from .game.awards import Award
from .game.games import check_game
from .game.history import MatchResult, Regular
from .game.line import Line
from .game.log import End, Entry
from .game.match import SheetRow
from .game.people import Person, SheetSide, Standing, Winner
from .game.result import Result
from .game.rules import (
    MAX_PLAYERS,
    Block,
    BonusPoints,
    Counts,
    DoubleBlank,
    FirstTurn,
    Level,
    Opening,
    Rounds,
    Rules,
    Target,
)
from .game.seat_view import Play
from .game.tiles import HIGHEST_NUMBER, Hand, Tile
from .game.trains import Train
from .game.verdict import Verdict
from .settings import Settings, TurnSeconds, WhenAbsent

Phase = Literal["lobby", "playing", "round_over", "match_over"]
Number = Annotated[int, Meta(ge=0, le=HIGHEST_NUMBER)]
Id = Annotated[int, Meta(ge=0, le=2**53)]
NewToken = Annotated[str, Meta(min_length=22, max_length=100)]
EndName = Annotated[str, Meta(pattern=r"^(left|right|up|down|mexican|train-[0-9]{1,16})\Z")]
Badge = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
Feeling = Literal["laugh", "wow", "clap", "love", "groan", "fire"]
Ref = int | str | None


class _Message(Struct, frozen=True, omit_defaults=True, kw_only=True, tag_field="type"):
    ref: Ref = None
    """Whatever the asker likes. The answer repeats it."""


# To the server, from anyone


class Ping(_Message, frozen=True, tag="ping"):
    pass


class Watch(_Message, frozen=True, tag="watch"):
    key: str | None = None


class Join(_Message, frozen=True, tag="join"):
    name: str | None = None
    token: str | None = None
    new_token: NewToken | None = None
    """The token that the new place is to have, so that joining twice makes no twin."""
    unique: bool = False
    take_back: bool = True
    since: Id | None = None
    badge: Badge | None = None
    """Wished for. If a person has it, the newcomer gets another."""
    key: str | None = None
    """The room's, for the host's controls. Any other is ignored."""


class Claim(_Message, frozen=True, tag="claim"):
    """A null `player` withdraws the claim."""

    player: Id | None
    move: bool = False
    """Just this place, connected or not, to stand beside any that the claimant has."""
    new_token: NewToken | None = None


class AnswerClaim(_Message, frozen=True, tag="answer_claim"):
    claim: Id
    approve: bool


class GetSheet(_Message, frozen=True, tag="get_sheet"):
    pass


class React(_Message, frozen=True, tag="react"):
    feeling: Feeling
    player: Id | None = None


# To the server, from a player. `player` picks one of several places on the same device.


class Start(_Message, frozen=True, tag="start"):
    pass


class PlayTile(_Message, frozen=True, tag="play"):
    step: int
    tile: tuple[Number, Number]
    end: EndName | None = None


class Draw(_Message, frozen=True, tag="draw"):
    step: int


class Pass(_Message, frozen=True, tag="pass"):
    step: int


class HandOver(_Message, frozen=True, tag="hand_over"):
    step: int


class GetHint(_Message, frozen=True, tag="get_hint"):
    step: int


class AddPlayer(_Message, frozen=True, tag="add_player"):
    name: str
    unique: bool = False
    badge: Badge | None = None


class Uncover(_Message, frozen=True, tag="uncover"):
    """A null `player` covers the hand again."""

    player: Id | None


class Rename(_Message, frozen=True, tag="rename"):
    name: str
    player: Id | None = None


class PickBadge(_Message, frozen=True, tag="pick_badge"):
    badge: Badge
    player: Id | None = None


class SitOut(_Message, frozen=True, tag="sit_out"):
    out: bool
    player: Id | None = None


class PairUp(_Message, frozen=True, tag="pair_up"):
    """Two who name each other queue as a pair. A null `partner` ends or declines that."""

    partner: Id | None
    player: Id | None = None


class Leave(_Message, frozen=True, tag="leave"):
    """Without `player`, everyone on this device leaves."""

    player: Id | None = None


# To the server, from the host


class SetRules(_Message, frozen=True, tag="set_rules"):
    game: str | None = None
    target: Target | None = None
    opening: Opening | None = None
    partners: bool | None = None
    rounds: Rounds | None = None
    counts: Counts | None = None
    block: Block | None = None
    capicua: BonusPoints | None = None
    chuchazo: BonusPoints | None = None
    pase_corrido: BonusPoints | None = None
    pase_de_salida: BonusPoints | None = None
    premios: bool | None = None
    six_love: bool | None = None
    first_turn: FirstTurn | None = None
    double_blank: DoubleBlank | None = None

    def __post_init__(self) -> None:
        check_game(self.game)


class SetSettings(_Message, frozen=True, tag="set_settings"):
    absent: WhenAbsent | None = None
    turn_timer: TurnSeconds | None = None
    locked: bool | None = None
    deal_on_tap: bool | None = None
    fast: bool | None = None
    hints: bool | None = None
    tracker: bool | None = None
    shared_screen: bool | None = None
    apart: bool | None = None
    forced_moves: bool | None = None
    reactions: bool | None = None
    winners_stay: bool | None = None
    all_rotate: bool | None = None


class AddComputer(_Message, frozen=True, tag="add_computer"):
    level: Level


class Remove(_Message, frozen=True, tag="remove"):
    player: Id


class Readmit(_Message, frozen=True, tag="readmit"):
    player: Id


class Keep(_Message, frozen=True, tag="keep"):
    name: str


class Forget(_Message, frozen=True, tag="forget"):
    regular: Id


class Reorder(_Message, frozen=True, tag="reorder"):
    players: tuple[Id, ...]


class Bench(_Message, frozen=True, tag="bench"):
    player: Id
    out: bool


class MakeHost(_Message, frozen=True, tag="make_host"):
    player: Id


class Pause(_Message, frozen=True, tag="pause"):
    paused: bool


class Show(_Message, frozen=True, tag="show"):
    """A null `record` ends it."""

    record: Id | None
    frame: Id = 0


class Skip(_Message, frozen=True, tag="skip"):
    step: int


class DealNow(_Message, frozen=True, tag="deal_now"):
    step: int


class Redeal(_Message, frozen=True, tag="redeal"):
    pass


class EndMatch(_Message, frozen=True, tag="end_match"):
    pass


Move = PlayTile | Draw | Pass | HandOver
PlayerCommand = Start | AddPlayer | Rename | PickBadge | SitOut | PairUp | Leave
HostCommand = (SetRules | SetSettings | AddComputer | Remove | Reorder | MakeHost) | (
    Readmit | Bench | Pause | Show | Skip | DealNow | Redeal | EndMatch
)
ClientMessage = (Ping | Watch | Join | Claim | AnswerClaim | GetSheet | GetHint | Uncover) | (
    React | Keep | Forget | Move | PlayerCommand | HostCommand
)


# The parts of a snapshot. A field that has its default value is left out.


class PlayerView(Struct, omit_defaults=True, gc=False):
    id: int
    name: str
    computer: Level | None
    connected: bool
    seated: bool
    tiles: int
    score: int
    badge: int
    """Picks the player's character, colour and symbol, 0 to 11."""
    team: int | None = None
    rank: int | None = None
    """Where their side stands in the match, from 1."""
    wins: int = 0
    sitting_out: bool = False
    left: bool = False
    stand_in: bool = False
    wants_partner: int | None = None
    streak: int = 0
    """With a queue: matches won in a row at the table."""


class Countdown(Struct):
    kind: Literal["deal", "skip", "stand_in", "turn", "give_up"]
    seconds: float
    total: float
    running: bool


class ClaimView(Struct):
    id: int
    player: int
    approvers: tuple[int, ...]
    display_approves: bool


class QueueView(Struct):
    waiting: tuple[int, ...]
    """The people who are not at the table, the front first."""
    up_next: tuple[int, ...]
    """Those of them who sit down for the next match."""
    next_seats: tuple[int | None, ...]
    """Outside a match: the next one's table, clockwise. A new computer takes any null seat."""


class Tracker(Struct):
    unplayed: Hand
    """Every tile that is not on the table."""
    lacks: dict[int, list[int]]
    """By player: the numbers that they have shown they hold none of."""


class Showing(Struct, frozen=True):
    """The frame of a finished round that the host has put on the display."""

    record: int
    frame: int


class RoomView(Struct, omit_defaults=True, gc=False):
    """What everyone may know. It has no field for a hand in play, the boneyard or a token."""

    code: str
    phase: Phase
    step: int
    host: int | None
    rules: Rules
    settings: Settings
    players: list[PlayerView]
    round: int
    sets: int
    boneyard: int
    turn: int | None
    line: Line | None
    ends: dict[End, int]
    last: Entry | None
    result: Result | None
    winners: tuple[int, ...] = ()
    """Everyone who has won the match."""
    awards: tuple[Award, ...] = ()
    last_lap: tuple[int, ...] = ()
    """Once someone has gone out: who still has a turn, in order."""
    doubled: bool = False
    """This round counts double."""
    tally: tuple[Winner, ...] = ()
    """Between matches: the night's wins."""
    matches: int = 0
    """Between matches: how many the room has finished."""
    name: str | None = None
    """Of a kept room."""
    removed: tuple[Person, ...] = ()
    """Those whose browsers are kept out."""
    ends_count: dict[End, int] | None = None
    ends_sum: int | None = None
    engine: int | None = None
    trains: tuple[Train, ...] = ()
    open_doubles: tuple[End, ...] = ()
    must_cover: End | None = None
    """The train whose double binds the player on turn."""
    yet_to_run: tuple[int, ...] = ()
    countdown: Countdown | None = None
    can_deal: bool = False
    """Between rounds and in the lobby: enough players are here."""
    paused: bool = False
    nobody_moved: bool = False
    """Why the table has paused by itself."""
    full: bool = False
    all_dealt: bool = False
    """A deal at this table leaves no tile over."""
    skip_lays: bool = False
    """A skip now would lay a tile for the player, if they have one that fits."""
    claims: tuple[ClaimView, ...] = ()
    queue: QueueView | None = None
    tracker: Tracker | None = None
    showing: Showing | None = None
    next_rules: Rules | None = None
    next_order: tuple[int, ...] | None = None
    rules_chosen: bool = False
    """In the lobby."""
    rounds_per_target: dict[int, int] | None = None


class YouView(Struct, omit_defaults=True, gc=False):
    id: int
    hand: Hand
    plays: tuple[Play, ...]
    can_draw: bool
    can_pass: bool
    places: tuple[int, ...] = ()
    """Everyone on this device, if it has several players."""
    covered: bool = False
    can_approve: tuple[int, ...] = ()
    can_hand_over: bool = False
    has_key: bool = False


# From the server


class Snapshot(Struct, frozen=True, tag_field="type", tag="snapshot"):
    room: RoomView
    you: YouView | None


class Welcome(_Message, frozen=True, tag="welcome"):
    player: int
    token: str
    missed: tuple[Entry, ...] = ()


class Error(_Message, frozen=True, tag="error"):
    code: str
    message: str
    reason: str
    params: dict[str, Any]


class Pong(_Message, frozen=True, tag="pong"):
    pass


class Sheet(_Message, frozen=True, tag="sheet"):
    rounds: tuple[SheetRow, ...]
    last_result: Result | None
    last_players: tuple[Standing, ...]
    last_winners: tuple[int, ...]
    sides: list[SheetSide]
    tally: tuple[Winner, ...]
    engines: tuple[int, ...] = ()


class Hint(_Message, frozen=True, tag="hint"):
    step: int
    tile: Tile
    end: End | None
    reason: str
    params: dict[str, int]


class Reaction(Struct, frozen=True, tag_field="type", tag="reaction"):
    """A null `player` is a watcher."""

    feeling: Feeling
    player: int | None


ServerMessage = Snapshot | Welcome | Error | Pong | Sheet | Hint | Reaction


# From the routes


class Standings(Struct):
    matches: int
    regulars: list[Regular]


class Results(Struct):
    results: list[MatchResult]
    next: int | None
    """The `before` that gives the next ones, if there are any."""


class Frame(Struct):
    room: RoomView
    hands: dict[int, Hand]
    plays: tuple[Play, ...]
    """Those of the player on turn."""
    is_choice: bool
    """A person chose the play that led here, and the review can judge it."""


class Replay(Struct):
    frames: list[Frame]
    can_review: bool


class Judgement(Verdict, frozen=True, omit_defaults=True):
    instead: Frame | None = None
    """The table as the better play would have left it."""


class CloseCode(IntEnum):
    MISBEHAVED = 1008
    RESTARTING = 1012
    TRY_LATER = 1013
    REPLACED = 4001
    EVENING_ENDED = 4002
    NO_SUCH_ROOM = 4004
    OUTDATED = 4010
