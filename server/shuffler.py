"""The operating system's randomness, asked for once a deal instead of once a tile."""

from collections.abc import MutableSequence
from random import SystemRandom
from typing import Any

_KEY_BYTES = 8


class SystemShuffler(SystemRandom):
    def shuffle(self, x: MutableSequence[Any]) -> None:
        keys = memoryview(self.randbytes(_KEY_BYTES * len(x))).cast("Q")
        x[:] = [item for _, item in sorted(zip(keys, x, strict=True))]
