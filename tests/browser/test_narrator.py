"""What a screen reader is told."""

import pytest

from tests.support.modules import open_modules

NARRATE = """(snapshots) => {
  const narrator = createNarrator();
  const log = document.querySelector('[role=log]');
  return snapshots.map((snapshot) => {
    log.textContent = '';
    narrator.follow(snapshot);
    return log.textContent;
  });
}"""


async def narration(party, bot):
    """Each snapshot that the bot has heard, with what is said on it."""
    snapshots = [message for message in bot.messages if message["type"] == "snapshot"]
    page = await open_modules(party.devices, party.server, "narration/narrator.js")
    return list(zip(snapshots, await page.evaluate(NARRATE, snapshots), strict=True))


def spoken(tile):
    return f"{max(tile)}-{min(tile)}"


def facts_of_a_step(before, room, you):
    """Whatever a sighted player would learn from the screen."""
    names = {player["id"]: player["name"] for player in room["players"]}
    last, result = room["last"], room["result"]
    if last["kind"] == "deal":
        yield from (f"Round {room['round']}", *map(spoken, you["hand"]))
        if room["rules"]["partners"]:
            yield "Ada and Cy play against Bo and Di."
        if room.get("doubled"):
            yield "This round counts double."
    elif last["kind"] == "draw" and last["player"] == you["id"] and not result:
        (drawn,) = [tile for tile in you["hand"] if tile not in before["hand"]]
        yield f"You drew {spoken(drawn)}."
    else:
        yield names[last["player"]]
    if bonus := last.get("bonus"):
        yield f"+{bonus['points']} for {names[bonus['player']]}."
    if last["kind"] == "play":
        yield spoken(last["tile"])
        if last.get("points"):
            yield f"That scores {last['points']}."
    if last["kind"] == "play" and not result:
        if not next(each["tiles"] for each in room["players"] if each["id"] == last["player"]):
            yield f"{names[last['player']]} is out!"
        yield from (f"{end.title()} {number}" for end, number in room["ends"].items())
        if "ends_sum" in room:
            yield f"add up to {room['ends_sum']}."
    if result:
        yield from (f", {player['score']}" for player in room["players"])
        if result["winner"] and result["kind"] != "target":
            yield f"{result['points']} point"
        for hand in (each for each in result["hands"] if "working" in each):
            yield f"for {names[hand['player']]}. Beat {hand['working'][0]['value'] or 'no'} hand"
        if room["phase"] == "match_over":
            yield "the match!"
            yield from (f"Place {player['rank']}: " for player in room["players"])
            yield from (f"Award for {names[award['players'][0]]}" for award in room["awards"])
    elif room["turn"] == you["id"]:
        yield "Your turn."
        yield from (spoken(play["tile"]) for play in you["plays"])
        if not you["plays"]:
            yield "Draw a tile." if you["can_draw"] else "Pass."
    else:
        yield f"{names[room['turn']]}’s turn."


@pytest.mark.parametrize(
    "rules",
    [
        {"game": "draw", "target": 50},
        {"game": "fives", "target": 50, "partners": True},
        {"game": "party", "rounds": 3},
        {"game": "dominican", "target": 75, "partners": True},
    ],
    ids=["draw", "fives in partners", "party", "dominican"],
)
async def test_a_listener_can_follow_a_whole_match(open_party, rules):
    party = await open_party(**rules)
    names = ["Ada", "Bo", "Cy", "Di"] if "partners" in rules else ["Ada", "Bo", "Cy"]
    ada, *_ = [await party.bot(name) for name in names]
    await party.start()
    while (room := await party.host.until(lambda room: room["result"]))["phase"] != "match_over":
        await party.host.ask("deal_now", step=room["step"])
        await party.host.until(lambda now, step=room["step"]: now["step"] > step)
    await ada.until(lambda room: room["phase"] == "match_over")

    (before, _), *rest = await narration(party, ada)
    for now, said in rest:
        if now["room"]["step"] != before["room"]["step"]:
            for fact in facts_of_a_step(before["you"], now["room"], now["you"]):
                assert fact in said
        lap_began = "last_lap" in now["room"] and "last_lap" not in before["room"]
        assert ("Last lap!" in said) == lap_began
        assert "undefined" not in said
        before = now


async def test_comings_goings_claims_and_pauses_are_each_said_once(party):
    ada = await party.bot("Ada", plays=False)
    bo = await party.bot("Bo", plays=False)
    cy = await party.bot("Cy", plays=False)
    await party.start()
    await party.host.ask("pause", paused=True)
    await bo.close()
    await party.host.until(lambda room: not all(each["connected"] for each in room["players"]))
    stranger = await party.watcher()
    await stranger.ask("claim", player=bo.id)
    await bo.join()
    await party.host.ask("pause", paused=False)
    await cy.ask("leave")
    await party.host.ask("end_match")
    await ada.until(lambda room: room["phase"] == "lobby" and room["step"])

    said = " ".join(text for _, text in await narration(party, ada))
    news = [
        "Bo joined.",
        "The game is paused.",
        "Bo lost the connection.",
        "Someone is asking for Bo’s place.",
        "Bo is back.",
        "The game goes on.",
        "Cy left.",
        "Back in the lobby.",
    ]
    assert [said.count(sentence) for sentence in news] == [1] * len(news), said
    assert sorted(news, key=said.index) == news
