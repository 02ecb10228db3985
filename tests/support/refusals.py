from contextlib import contextmanager

import pytest

from domino_party.game.refusal import Refusal


@contextmanager
def refused(reason, **params):
    """Expect a refusal for this reason, with at least these params."""
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason == reason
    assert {name: caught.value.params[name] for name in params} == params
