"""Where someone meant to go who typed an address that the app doesn't have."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...codes import plain_spelling, read_code

_PAGES = {"": "", "R": "play", "PLAY": "play", "TABLE": "table", "TV": "tv"}
# No code has a vowel, which tells one that stands alone from a word.
_VOWEL = re.compile("[AEIOU]")


def meant_by(steps: Sequence[str]) -> str | None:
    """A path from the app's root. No room is looked up, so this tells a guesser nothing."""
    words = [word for word in map(plain_spelling, steps) if word]
    for before, word in pairwise(["", *words]):
        if read_code(word) and (before == "R" or not _VOWEL.search(word)):
            page = "/table" if "TABLE" in words else "/tv" if "TV" in words else ""
            return f"r/{word}{page}"
    return _PAGES.get("/".join(words))
