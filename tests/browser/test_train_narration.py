"""What a screen reader is told of a table of trains."""

from tests.support.modules import open_modules
from tests.support.pages import until
from tests.support.snapshots import room_of, you_of
from tests.support.trains import after, seated_at, trains

TELL = """async ([snapshots, language]) => {
  await loadTexts('trains');
  await setLanguage(language);
  return snapshots.map((now, at) => unmarked(describeChange(snapshots[at - 1], now, TRAINS)));
}"""
MODULES = ("lang/index.js", "dom/verbatim.js", "narration/narration.js", "trains/telling.js")
HANDS = ("12-9 9-9 9-4 4-2 3-1", "11-5 9-5 8-8")


def heard_by(player, moves):
    tables = [trains(*HANDS, boneyard="1-0 2-0 3-0 6-6", first_turn="run")]
    for move in moves.split():
        tables.append(after(tables[-1], move))
    moments = map(seated_at, tables)
    return [{"room": room_of(each), "you": player and you_of(each, player)} for each in moments]


async def test_a_listener_hears_of_runs_markers_and_doubles(devices, server):
    page = await open_modules(devices, server, *MODULES)
    moves = "12-9 pass draw pass 9-9 9-4"
    assert await page.evaluate(TELL, [heard_by(1, moves), "en"]) == [
        "Ends: Mexican train 12, Your train 12, Bo’s train 12. "
        "Your turn. Open to you: Your train 12. You can play 12-9.",
        "You played 12-9 on your train. That train now ends in 9. "
        "Your turn. Open to you: Your train 9. You may end your turn. You can play 9-9 and 9-4.",
        "Ada passed. That ends the run, with no marker. Bo’s turn.",
        "Bo drew a tile. Bo’s turn.",
        "Bo passed. There’s a marker on Bo’s train. Your turn. Open to you: Your train 9, "
        "Mexican train 12, Bo’s train 12 with a marker. You can play 9-9 and 9-4.",
        "You played 9-9 on your train. That train now ends in 9. "
        "Your turn. The double 9 on your train has to be covered. You can play 9-4.",
        "You played 9-4 on your train. That train now ends in 4. Bo’s turn.",
    ]
    for_bo = await page.evaluate(TELL, [heard_by(2, moves), "en"])
    assert for_bo[3].endswith("A pass marks your train. Nothing fits. Pass.")
    for_all = await page.evaluate(TELL, [heard_by(None, moves), "es"])
    assert for_all[5] == (
        "Ada jugó el 9-9 en su propio tren. Ese tren ahora termina en 9. "
        "Le toca a Ada. Hay que cubrir el doble 9 en el tren de Ada."
    )


async def test_the_narrator_fetches_the_words_for_trains_when_it_meets_them(devices, server):
    page = await open_modules(devices, server, "narration/narrator.js")
    await page.evaluate("(all) => all.forEach(createNarrator().follow)", heard_by(None, "12-9"))
    said = await until(page, "document.querySelector('[role=log]').textContent")
    assert said == "Ends: Mexican train 12, Ada’s train 9, Bo’s train 12. Ada’s turn."
