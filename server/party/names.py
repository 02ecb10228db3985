"""Players' names: tidy, short, and each one different."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import regex

from ..game.refusal import Refusal

MAX_NAME_LENGTH = 16
# The longest emoji, a couple with two skin tones, has ten code points.
_MAX_CODE_POINTS_IN_CHARACTER = 10
# Normalising takes time by the square of a run of marks, so more than this is not looked at.
_MAX_CODE_POINTS_TYPED = 256

_CHARACTER = regex.compile(r"\X")
_BLANKS = regex.compile(r"[\s\u115f\u1160\u2800\u3164\uffa0]+")
# Controls and direction marks go. Joiners and tags stay: scripts and emoji are spelled with them.
_CONTROLS = regex.compile(r"(?![\u180e\u200c\u200d\U000e0020-\U000e007f])[\p{Cc}\p{Cf}\p{Co}]")
# Normalising would swap these ideographs, which Japanese families keep, for their usual forms.
_COMPOSABLE = regex.compile(r"[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")
# Three accents are plenty, but a syllable of Burmese or Tibetan takes up to seven marks of its own.
_STACKED_MARKS = regex.compile(
    r"((?:(?=\p{Inherited})\p{M}\p{Cf}*){3}|(?:\p{M}\p{Cf}*){7})[\p{M}\p{Cf}]+"
)
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_VISIBLE = regex.compile(r"[^\p{M}\p{Z}\p{Default_Ignorable_Code_Point}]")
_LEADING_MARKS = regex.compile(r"^[\p{M}\p{Cf} ]+")


def clean_name(typed: str, limit: int = MAX_NAME_LENGTH) -> str:
    name = typed.strip()
    if len(name) > _MAX_CODE_POINTS_TYPED:
        raise _too_long(limit)
    name = _BLANKS.sub(" ", _CONTROLS.sub("", _BLANKS.sub(" ", name)))
    name = _COMPOSABLE.sub(lambda run: unicodedata.normalize("NFC", run[0]), name)
    name = _LEADING_MARKS.sub("", _STACKED_MARKS.sub(r"\1", name)).strip()
    if not _VISIBLE.search(name):
        raise Refusal("bad_message", "A name needs a visible character.", "name_empty")
    characters = _CHARACTER.findall(name)
    if len(characters) > limit:
        raise _too_long(limit)
    return "".join(character[:_MAX_CODE_POINTS_IN_CHARACTER] for character in characters)


def look_alike(one: str, other: str) -> bool:
    return look(one) == look(other)


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one that is taken."""
    looks = set(map(look, taken))
    candidate, number = name, 1
    while look(candidate) in looks:
        number += 1
        suffix = f" {number}"
        stem = _CHARACTER.findall(name)[: MAX_NAME_LENGTH - len(suffix)]
        candidate = "".join(stem).rstrip() + suffix
    return candidate


@lru_cache(4096)
def look(name: str) -> str:
    """The same for two names that a reader would take for one."""
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold()


def _too_long(limit: int) -> Refusal:
    message = f"A name can have up to {limit} characters."
    return Refusal("bad_message", message, "name_too_long", limit=limit)
