"""How a room is run. Unlike the rules, a change counts at once."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

WhenAbsent = Literal["skip", "wait", "computer"]
TurnSeconds = Annotated[int, Meta(ge=0, le=600)]


class Settings(Struct, frozen=True, cache_hash=True):
    absent: WhenAbsent = "skip"
    turn_timer: TurnSeconds = 0
    """Seconds for each move, or 0 for no limit."""
    locked: bool = False
    deal_on_tap: bool = False
    """A round's result stays until the host deals."""
    fast: bool = False
    """Computers move without their usual pause."""
    hints: bool = False
    tracker: bool = False
    shared_screen: bool = True
    """Without one, the controller draws the whole table."""
    apart: bool = False
    """With no shared screen it is still a gathering, of people on their own devices."""
    forced_moves: bool = False
    """Someone who can only draw or pass has that done for them."""
    reactions: bool = True
    winners_stay: bool = False
    """Four sit and the rest queue, even in a game that has room for more."""
    all_rotate: bool = False
    """With a queue, the winners give up their seats too."""
