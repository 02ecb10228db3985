"""Strategies for messages: drawn from the protocol's own types, bent, or plain junk."""

import json
from typing import get_args

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from msgspec import inspect

from domino_party.protocol import ClientMessage

KINDS = {info.tag: info for info in map(inspect.type_info, get_args(ClientMessage))}
# Blanks that a test fills in, since chance would never hit on the real thing.
STEP, KEY, TOKEN = "<step>", "<key>", "<token>"


def seeded(examples):
    """tests/conftest.py fixes the seed."""
    return settings(max_examples=examples, suppress_health_check=list(HealthCheck))


texts = st.one_of(
    st.sampled_from(
        ["Ada", "", " ", "\x00", "\ud800", "\u202eadA", "e" + "\u0301" * 500, "🎲" * 17]
    ),
    st.text(st.characters(), max_size=20),
)
numbers = st.one_of(st.integers(0, 7), st.sampled_from([-1, 2**53, 2**63, 2**64, -(10**400)]))
values = st.recursive(
    st.one_of(st.none(), st.booleans(), numbers, st.floats(), texts),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)


def _fitting(info):
    match info:
        case inspect.UnionType(types=types):
            return st.one_of([_fitting(each) for each in types])
        case inspect.LiteralType(values=choices):
            return st.sampled_from(choices)
        case inspect.IntType(ge=low, le=high):
            return st.integers(1, 6) | st.integers(low, high)
        case inspect.TupleType(item_types=items):
            return st.tuples(*map(_fitting, items))
        case inspect.VarTupleType(item_type=item):
            return st.lists(_fitting(item), max_size=6) | st.permutations(range(1, 7))
        case inspect.StrType():
            return st.sampled_from([KEY, TOKEN]) | texts
    return {inspect.BoolType: st.booleans(), inspect.NoneType: st.none()}[type(info)]


def well_formed(kind):
    required, optional = {"type": st.just(kind)}, {}
    for field in KINDS[kind].fields:
        strategy = _fitting(field.type)
        if field.name == "step":
            strategy = st.sampled_from([STEP, STEP, STEP, 0, -1, 2**64])
        (required if field.required else optional)[field.encode_name] = strategy
    return st.fixed_dictionaries(required, optional=optional)


@st.composite
def _bent(draw):
    message = draw(any_well_formed)
    field = draw(st.sampled_from([*message, "unheard_of"]))
    return message | {field: draw(values)}


def encoded(messages):
    return messages.map(lambda message: json.dumps(message).encode())


@st.composite
def _spliced(draw):
    text = draw(encoded(any_well_formed))
    cut = draw(st.integers(0, len(text)))
    return text[:cut] + draw(st.binary(max_size=3)) + draw(st.sampled_from([b"", text[cut:]]))


any_well_formed = st.one_of([well_formed(kind) for kind in KINDS])
junk = st.one_of(
    encoded(_bent()),
    encoded(values),
    _spliced(),
    st.binary(max_size=30),
    st.sampled_from(
        [
            b'{"type":"ping","x":' + b"[" * 8000 + b"]" * 8000 + b"}",
            b'{"type":"draw","step":' + b"9" * 5000 + b"}",
            b'{"type":"join","name":"\xed\xa0\x80"}',
            b'{"type":"ping","type":"leave"}',
            '{"type":"ping"}'.encode("utf-16"),
        ]
    ),
)
