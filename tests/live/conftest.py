import pytest

from tests.support.room import Room


@pytest.fixture
async def room():
    room = Room()
    yield room
    await room.close()
