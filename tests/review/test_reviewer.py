from domino_party.computer.pool import Pool
from domino_party.review.reviewer import Reviewer
from tests.support.tables import table


async def test_a_verdict_is_remembered_for_its_own_position_and_given_for_no_other(monkeypatch):
    judged = []

    async def note_the_hand(_, job, *__, **___):
        judged.append(job.args[1].hand)
        return judged[-1]

    monkeypatch.setattr(Pool, "run", note_the_hand)
    reviewer = Reviewer()
    for hand in ("6-5 6-1", "6-5 6-2", "6-5 6-1"):
        before = table(hand, "0-0", line="6-6")
        view = before.seat_view()
        assert await reviewer.verdict((before.rules, view, view.plays[0]), "Ada", 60) == view.hand
    assert len(judged) == 2
    reviewer.close()
