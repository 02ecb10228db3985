"""The options that a match is played by."""

from typing import Literal

from msgspec import Struct

Game = Literal["draw", "block", "fives"]
Target = Literal[50, 100, 150, 200, 500]
Opening = Literal["highest", "winner"]
Level = Literal["easy", "medium", "hard", "expert", "master"]

MIN_PLAYERS = 2
MAX_PLAYERS = 12


class Rules(Struct, frozen=True):
    game: Game = "draw"
    target: Target = 100
    opening: Opening = "highest"
    partners: bool = False
