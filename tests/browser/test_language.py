"""Choosing a language, and putting words together."""

import asyncio
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.legibility import illegible
from tests.support.modules import build_of, load_modules, open_modules
from tests.support.pages import button

ROOT = Path(__file__).parents[2]
ITALIAN = "export default { 'end.left': 'Sinistra' };"


async def with_italian(devices, server, locale, italian=ITALIAN):
    """A page whose server seems to have one more file in shared/lang/."""
    page = await open_modules(devices, server, locale=locale)
    for name, body in {"available": 'export default ["en", "it"];', "it": italian}.items():
        await page.route(
            f"**/lang/{name}.js",
            lambda route, _, body=body: route.fulfill(body=body, content_type="text/javascript"),
        )
    await reload(page, server)
    return page


async def reload(page, server):
    await page.reload()
    await load_modules(page, server, "lang/index.js")


async def test_the_browsers_language_is_used(devices, server):
    page = await with_italian(devices, server, "it-CH")
    assert await page.evaluate("t('end.left')") == "Sinistra"
    assert await page.evaluate("document.documentElement.lang") == "it"
    assert await page.evaluate("Promise.all(LANGUAGES.map(ownName))") == ["English", "Italiano"]


async def test_english_stands_in_for_a_language_that_fails_to_load(devices, server):
    page = await with_italian(devices, server, "it-CH", italian="cut short {")
    assert await page.evaluate("[t('end.left'), currentLanguage()]") == ["Left", "en"]


async def test_a_chosen_language_takes_effect_at_once_and_is_remembered(devices, server):
    page = await with_italian(devices, server, "fi-FI")
    assert await page.evaluate("currentLanguage()") == "en"
    await page.evaluate("onLanguageChange(() => { window.shown = t('end.left'); })")
    await page.evaluate("setLanguage('it')")
    assert await page.evaluate("shown") == "Sinistra"
    await reload(page, server)
    assert await page.evaluate("currentLanguage()") == "it"


@pytest.mark.parametrize(
    ("slow_file", "slow", "quick"),
    [
        ("en.trains", "loadTexts('trains')", "setLanguage('es')"),
        ("es", "setLanguage('es')", "loadTexts('trains')"),
    ],
)
async def test_texts_that_come_during_a_change_of_language_are_in_the_new_one(
    devices, server, slow_file, slow, quick
):
    page = await open_modules(devices, server, "lang/index.js")
    held = asyncio.Queue()
    await page.route(f"**/lang/{slow_file}.js", lambda route: held.put_nowait(route))
    await page.evaluate(f"() => {{ window.slow = {slow}; }}")
    request = await held.get()
    await page.evaluate(quick)
    await request.fallback()
    assert await page.evaluate("slow.then(() => t('trains.mexican'))") == "Tren mexicano"


@pytest.mark.parametrize("script", [None, "delete Intl.DisplayNames"], ids=["new", "old"])
async def test_a_tv_offers_each_language_by_its_own_name(party, script):
    page = await party.display(script=script)
    await button(page, "Language").click()
    for name in ["English", "Español", "Português"]:
        await page.get_by_role("radio", name=name, exact=True).click()
    await expect(page.get_by_text("Escaneie e entre")).to_be_visible()


@pytest.mark.parametrize("locale", ["es-MX", "pt-BR"])
async def test_a_translated_door_opens_in_under_100_kb(party, locale):
    page = await party.phone(locale=locale)
    await expect(page.get_by_role("radio")).to_have_count(12)
    await expect(button(page, "Entrar")).to_be_visible()
    await page.evaluate("document.fonts.ready.then(() => null)")
    sizes = await page.evaluate("performance.getEntries().map((entry) => entry.transferSize || 0)")
    assert 0 < sum(sizes) < 100_000
    fetched = await page.evaluate("performance.getEntries().map((entry) => entry.name)")
    assert re.findall(r"/lang/(\w\w)\.(?:door\.)?js", " ".join(fetched)) == [locale[:2]]


async def test_names_go_into_sentences_as_they_are_and_keep_their_direction_to_themselves(
    devices, server
):
    page = await open_modules(devices, server, "lang/index.js", "dom/verbatim.js")
    points = "([names, count]) => unmarked(t('say.points', { names: listOf(names), count }))"
    assert await page.evaluate(points, [["$& {count}"], 1]) == "1 point for $& {count}."
    assert await page.evaluate(points, [["A", "B", "C"], 2]) == "2 points for A, B and C."
    score = await page.evaluate("t('say.score', { names: 'ليلى', count: 12 })")
    assert score == "\u2068ليلى\u2069, 12"


async def test_a_translator_is_given_the_words_of_a_sentence_but_no_name_code_or_tile(
    devices, server
):
    page = await open_modules(devices, server, "lang/index.js", "dom/dom.js")
    translated = await page.evaluate("""() => {
      const set = el('p');
      setText(set, t('say.play.left', { name: 'Hope', tile: '5-5' }));
      const list = el('p', {}, t('say.match', { names: listOf(['Hope', 'Will']), count: 2 }));
      const room = el('p', {}, t('controller.room', { code: 'SAND' }));
      return [set, list, room, el('p', {}, 'Hi ', verbatim('Hope'))].map((node) => {
        const texts = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
        for (let text; (text = texts.nextNode()); ) {
          if (text.parentElement.translate) text.data = text.data.replace(/\\S/g, 'x');
        }
        return node.textContent;
      });
    }""")
    assert translated == [
        "Hope xxxxxx 5-5 xx xxx xxxxx",
        "Hope xxx Will xxx xxx xxxxxx",
        "xxxx SAND",
        "xx Hope",
    ]


async def test_a_tile_is_never_split_across_lines_and_a_label_is_plain(devices, server):
    page = await open_modules(devices, server, "lang/index.js", "dom/dom.js")
    await page.evaluate("(url) => loadStyles(url)", f"/a/{build_of(server)}/shared/theme.css")
    label = await page.evaluate("""() => {
      const text = t('say.play.left', { name: 'Hope', tile: '5-5' });
      const line = el('p', { 'aria-label': text }, text);
      line.style.cssText = 'width: 0; padding: 1em';
      fill(document.body, line);
      return line.getAttribute('aria-label');
    }""")
    assert await illegible(page) == []
    assert label == "Hope played 5-5 on the left."


def documented_reasons():
    """Each reason in the table of errors, with the names of its params."""
    page = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
    table = page.partition("| Code | Reasons (params) |")[2].partition("\n\n")[0]
    for codes, reasons in re.findall(r"^\| (`.*?) \|(.*)\|$", table, re.MULTILINE):
        for reason, params in re.findall(r"`(\w+)`(?: \((.*?)\))?", reasons.strip() or codes):
            yield reason, re.findall(r"\w+", params)


async def test_every_error_has_words_of_its_own(devices, server):
    page = await open_modules(devices, server, "lang/index.js")
    errors = [
        {"reason": reason, "params": {name: [6, 1] if name == "tile" else 7 for name in params}}
        for reason, params in documented_reasons()
    ]
    assert len(errors) > 40
    texts = await page.evaluate("(errors) => errors.map(errorText)", errors)
    unknown = await page.evaluate("errorText({ reason: 'from_a_later_version' })")
    for error, text in zip(errors, texts, strict=True):
        assert text != unknown and "undefined" not in text, error
    assert "You have to open with the 6-1." in texts
