from .run import Run


async def test_unruly_parties_on_a_server_that_is_killed_lose_nothing_and_leak_nothing(tmp_path):
    counts = await Run(seed=1, matches=12, kills=3, rooms_at_once=10, silent_drops=0).play(tmp_path)

    assert counts["matches"] >= 12
    assert counts["kills in play"] == 3
    assert counts["connections over websocket"] and counts["connections over http"]
