"""Records that a test can tell apart, for asking a store which ones it has."""

from random import Random

from domino_party.game.rules import Rules
from domino_party.party.state import Party
from domino_party.tables.line_table import LineTable


def record_at(step):
    return LineTable.deal(Rules(), [1, 2], Random(step)).give_up().record()


async def finish_rounds(store, code, steps):
    for step in steps:
        await store.save(code, Party(("key",), Rules(), step=step), record_at(step))


async def steps_kept(store, code, last):
    found = {step: await store.read_record(code, step) for step in range(last + 1)}
    assert all(record in (None, record_at(step)) for step, record in found.items())
    return [step for step, record in found.items() if record]
