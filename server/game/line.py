"""The tiles laid so far: an opening tile and the arms that grow from it."""

from typing import Literal, cast

from msgspec import Struct
from msgspec.structs import replace

from .log import End
from .tiles import Tile, is_double

Arm = tuple[Tile, ...]


class Spinner(Struct, frozen=True):
    """Where a spinning game's first double lies: at `index` in `arm`, or it is the opening tile."""

    number: int
    arm: Literal["left", "right"] | None
    index: int


class Line(Struct, frozen=True, omit_defaults=True, gc=False):
    """Arms list their tiles outward, each as (inner, outer). `up` and `down` need a spinner."""

    opening: Tile
    left: Arm
    right: Arm
    up: Arm | None = None
    down: Arm | None = None
    spinner: Spinner | None = None

    @classmethod
    def open(cls, tile: Tile, *, spins: bool) -> "Line":
        if not spins:
            return cls(tile, (), ())
        return cls(tile, (), (), (), (), Spinner(tile[0], None, 0) if is_double(tile) else None)

    def ends(self) -> dict[End, int]:
        """The number that each open end asks for."""
        ends: dict[End, int] = {
            "left": self.left[-1][1] if self.left else self.opening[0],
            "right": self.right[-1][1] if self.right else self.opening[1],
        }
        if self.spinner and self._covers(self.spinner):
            ends["up"] = self.up[-1][1] if self.up else self.spinner.number
            ends["down"] = self.down[-1][1] if self.down else self.spinner.number
        return ends

    def lay(self, tile: Tile, end: End, *, spins: bool) -> "Line":
        """Add a tile that fits this end."""
        arm: Arm = getattr(self, end)
        wanted = arm[-1][1] if arm else self.ends()[end]
        laid = tile if tile[0] == wanted else (tile[1], tile[0])
        line = replace(self, **{end: (*arm, laid)})
        if spins and self.spinner is None and is_double(tile):
            side = cast("Literal['left', 'right']", end)
            return replace(line, spinner=Spinner(tile[0], side, len(arm)))
        return line

    def ends_sum(self) -> int:
        return sum(self.ends_count().values())

    def ends_count(self) -> dict[End, int]:
        """What each end counts: its outer half, or both halves of a double."""
        lone_double = is_double(self.opening) and not (self.left or self.right)
        counts: dict[End, int] = {}
        for end, number in self.ends().items():
            arm: Arm = getattr(self, end)
            if arm or end in ("left", "right"):
                tip = arm[-1] if arm else self.opening
                counts[end] = 2 * number if is_double(tip) and not lone_double else number
            else:
                counts[end] = 0
        return counts

    def _covers(self, spinner: Spinner) -> bool:
        if spinner.arm is None:
            return bool(self.left and self.right)
        return len(getattr(self, spinner.arm)) > spinner.index + 1
