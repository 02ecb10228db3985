"""A room's results as CSV, with every name still a name once a spreadsheet has read it."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime, tzinfo

import regex

from ...game.history import MatchResult

Row = tuple[str | int | None, ...]

COLUMNS = ("match", "date", "time", "game", "name", "score", "won", "rank", "team", "computer")

_MONTHS = (
    "jan(uary|eiro)?|ene(ro)?|feb(ruary|rero)?|fev(ereiro)?|mar(ch|zo|ço)?|a[pb]r(il)?|ma[iy]o?|"
    "ju[nl](e|y|io|ho)?|aug(ust)?|ago(sto)?|sept?(ember|iembre)?|set(embro)?|oct(ober|ubre)?|"
    "out(ubro)?|nov(ember|iembre|embro)?|dec(ember)?|dic(iembre)?|dez(embro)?"
)
# What would be read as a formula, a number, an error, a truth or a date.
_NOT_TEXT = regex.compile(
    rf"^(?=[!-/:-@\p{{Nd}}\p{{Sc}}\p{{Sm}}\uff00-\uff20]|R\$"
    rf"|(true|false|verdadero|verdadeiro|falso)$|({_MONTHS})\W*\d[\d\W]*$)"
    # A spreadsheet that expects the other separator starts a cell here, quoted or not.
    r'|(?<=[,;])(?=[ "]*[=+@-])',
    regex.IGNORECASE,
)


def as_text(name: str) -> str:
    return _NOT_TEXT.sub("'", name)


def rows_of(result: MatchResult, names: Mapping[int, str], zone: tzinfo | None) -> Iterator[Row]:
    """`names` are the regulars' own of today, so that one person's rows can be added up."""
    ended = datetime.fromtimestamp(result.ended, zone)
    match = result.number, f"{ended:%Y-%m-%d}", f"{ended:%H:%M}", result.rules.game
    for side in result.sides:
        team = side.side + 1 if result.rules.partners else None
        for player in side.members:
            name = as_text(names.get(result.regulars.get(player.id, 0), player.name))
            won, level = int(player.id in result.winners), result.computers.get(player.id)
            yield *match, name, side.total, won, side.rank, team, level


def written(rows: Iterable[Row], separator: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()
