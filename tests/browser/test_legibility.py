"""The check for illegible text: that it sees each kind of fault, and a quick share of its scenes.

scripts/check_text.py runs it over all of them.
"""

import pytest

from tests.support.legibility import LONGEST_NAME, illegible
from tests.support.scenes.check import findings_in

NARROW = "width: 60px; white-space: nowrap"
CARD = "position: absolute; top: 0; width: 200px; height: 50px; background: red"
FAULTY_PAGES = [
    ("cut", f'<p style="{NARROW}; overflow: hidden">Far too many words</p>'),
    (
        "cut",
        f'<p style="{NARROW}; overflow: hidden; text-overflow: ellipsis">Not a name at all</p>',
    ),
    ("cut", '<p style="position: fixed; top: 100%">Below the screen</p>'),
    ("cut", '<div style="overflow: auto"><p style="margin-left: -30px">Out of reach</p></div>'),
    (
        "shortened name",
        f'<p translate="no" style="{NARROW}; overflow: hidden; text-overflow: ellipsis">'
        "Grandma Rosa</p>",
    ),
    ("spills", f'<p style="{NARROW}; background: red">Far too many words</p>'),
    ("overlaps", '<p style="height: 0; margin: 0">One line</p><div>Another</div>'),
    ("overlaps", '<p style="height: 0; margin: 0">Words</p><svg class="domino"></svg>'),
    ("overlaps", f'<div style="{CARD}; z-index: -1"></div><p style="margin-top: 40px">Astride</p>'),
    ("covered", f'<p>Beneath</p><div style="{CARD}; pointer-events: none"></div>'),
    ("covered", f'<svg class="domino"></svg><div class="banners"><p style="{CARD}"></p></div>'),
    ("broken", '<p style="width: 15px">5-5</p>'),
    ("broken", '<p style="width: 30px; overflow-wrap: break-word">Reconectando</p>'),
    ("translatable", f"<p>{LONGEST_NAME} is next</p>"),
]
SOUND_PAGE = f"""<div style="height: 30px; overflow: auto"><p>One</p><p>Scrolled to</p></div>
<p style="background: red">On a card, <bdi translate="no">{LONGEST_NAME}</bdi></p>
<p style="{NARROW}; overflow: hidden; visibility: hidden">Nobody sees these words</p>"""

SMALLEST = [(320, 568), (568, 320)]
QUICK = [
    ("phone-large-tiles-rival-away", "es", [(640, 360), *SMALLEST]),
    ("phone-passed-cover", "pt", SMALLEST),
    ("phone-long-claim-line-hidden", "pt", SMALLEST),
    ("phone-long-claim-over-help", "es", SMALLEST),
    ("phone-long-notice", "en", SMALLEST),
    ("phone-host-players", "en", SMALLEST[:1]),
    ("phone-history-door", "en", SMALLEST[1:]),
    ("display-long-claim", "es", [(1280, 720), (320, 568)]),
    ("display-widest-lobby", "pt", [(320, 568)]),
]


async def test_the_check_finds_each_kind_of_fault_and_none_in_a_sound_page(devices):
    page = await devices.open(None)
    for kind, html in FAULTY_PAGES:
        await page.set_content(f"<!doctype html>{html}")
        findings = await illegible(page)
        assert {found.kind for found in findings} == {kind}, html
    await page.set_content(f"<!doctype html>{SOUND_PAGE}")
    assert await illegible(page) == []


@pytest.mark.parametrize(("scene", "language", "sizes"), QUICK, ids=[each[0] for each in QUICK])
async def test_the_most_crowded_scenes_can_be_read(party, scene, language, sizes):
    assert await findings_in(party, scene, language, sizes) == {}
