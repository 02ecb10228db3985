"""The pure parts of a replay's hands and of the tile tracker."""

import pytest

EM = 29
"""In pixels, on a full HD screen."""


def test_unseen_tiles_leave_out_just_the_copies_held_however_they_are_turned(call):
    unplayed = [[1, 0], [6, 3], [6, 3], [6, 3], [5, 5]]
    unseen = call("unseenTiles", unplayed, [[3, 6], [5, 5]])
    assert unseen == [{"tile": [6, 3], "copies": 2}, {"tile": [1, 0], "copies": 1}]


def test_a_double_is_one_tile_of_its_number(call):
    unseen = [{"tile": [4, 4], "copies": 1}, {"tile": [6, 4], "copies": 3}]
    assert [call("countWith", unseen, number) for number in (4, 6, 0)] == [4, 3, 0]


@pytest.mark.parametrize("counts", [[7, 21], [15, 24, 15, 18], [7] * 12, [6, 13] * 6])
def test_on_a_tv_every_hand_is_in_view_at_its_largest(call, counts):
    box = {"width": 25 * EM, "height": 27 * EM}
    fit = call("fitHands", counts, box, EM)
    assert fit["height"] <= box["height"]
    for count, rows in zip(counts, fit["rows"], strict=True):
        assert -(-count // rows) * fit["side"] <= box["width"] / fit["columns"]


def test_tiles_stay_readable_where_the_hands_have_to_scroll(call):
    fit = call("fitHands", [7] * 12, {"width": 300, "height": 150}, 16)
    assert fit["side"] == 18 and fit["height"] > 150
