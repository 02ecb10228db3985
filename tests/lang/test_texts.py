"""Every language has each text that the pages and the server call for, and no other."""

import ast
import json
import re
import subprocess
from pathlib import Path

import pytest

from domino_party.computer.reasons import FIGURES
from domino_party.web.assets import DOOR_TOPICS, Assets, texts_by_language
from tests.board.conftest import NODE

ROOT = Path(__file__).parents[2]
LANGUAGES = texts_by_language(ROOT)
CODES = list(LANGUAGES)
PLURAL_FORMS = """const rules = new Intl.PluralRules(process.argv[1]);
JSON.stringify(Array.from({ length: 1000 }, (_, count) => rules.select(count)))"""


@pytest.fixture(scope="module")
def english():
    return LANGUAGES["en"]


@pytest.fixture(scope="module")
def scripts():
    folders = [ROOT / name for name in ("controller", "display", "shared")]
    paths = [path for folder in folders for path in folder.rglob("*.js")]
    return "\n".join(path.read_text("utf-8") for path in paths)


def wordings(text):
    return list(text.values()) if isinstance(text, dict) else [text]


def placeholders(wording):
    return sorted(re.findall(r"\{(.*?)}", wording))


@pytest.mark.parametrize("code", CODES)
def test_a_language_has_the_keys_and_placeholders_of_english(english, code):
    texts = LANGUAGES[code]
    assert texts.keys() == english.keys()
    for key, text in texts.items():
        expected = placeholders(wordings(english[key])[-1])
        for wording in wordings(text):
            assert wording and placeholders(wording) == expected, key


@pytest.mark.parametrize("code", CODES)
def test_a_text_that_counts_has_each_plural_form_of_its_language(english, code):
    needed = json.loads(subprocess.check_output([NODE, "--print", PLURAL_FORMS, code]))
    texts, forms = LANGUAGES[code], {*needed, "other"}
    found = {key: set(text) for key, text in texts.items() if isinstance(text, dict)}
    assert found == {key: forms for key, text in english.items() if isinstance(text, dict)}


@pytest.mark.parametrize("code", CODES)
def test_no_text_is_given_twice(code):
    topics = [path.read_text("utf-8") for path in ROOT.glob(f"shared/lang/{code}/*.json")]
    keys = [key for topic in topics for key, _ in json.loads(topic, object_pairs_hook=list)]
    assert sorted(keys) == sorted(LANGUAGES[code])


def test_a_sentence_that_the_display_splits_at_a_name_has_only_one(english):
    for key, text in english.items():
        if key.startswith(("display.", "game.")):
            assert all(wording.count("{name}") <= 1 for wording in wordings(text)), key


def key_patterns(scripts, english):
    """Each string in the scripts that names a key, with `${...}` standing for any word."""
    groups = "|".join({key.partition(".")[0] for key in english})
    strings = re.findall(rf"""(['`])((?:{groups})\.(?!css\b)(?:[\w.]|\$\{{.*?}})+)\1""", scripts)
    keys = {key for _, key in strings} | set(re.findall(r"\bt\('(.*?)'", scripts))
    return {r"\w+".join(map(re.escape, re.split(r"\$\{.*?}", key))) for key in keys}


def test_every_key_in_the_scripts_has_a_text(scripts, english):
    keys = "\n".join(english)
    patterns = key_patterns(scripts, english)
    assert [each for each in patterns if not re.search(f"^{each}$", keys, re.MULTILINE)] == []


def test_the_door_comes_with_every_text_that_its_scripts_name(english):
    assets, own = Assets(), texts_by_language(ROOT, DOOR_TOPICS)["en"]
    page = assets.page("controller/index.html", "").body.decode()
    names = re.findall(r'"modulepreload" href="a/\w+/(.*?)"', page)
    scripts = "\n".join(assets.files[name].body.decode() for name in names)
    named = re.compile("|".join(key_patterns(scripts, english)))
    assert len(names) > 10
    assert [key for key in english if named.fullmatch(key) and key not in own] == []


def test_every_text_is_used(scripts, english):
    used = re.compile("|".join(key_patterns(scripts, english)))
    assert [key for key in english if not used.fullmatch(key)] == []


def refusals():
    """Each reason in the server's source, with the names of the params that are sent with it."""
    trees = [ast.parse(path.read_text("utf-8")) for path in (ROOT / "server").rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    makers = {"Refusal"} | {
        node.name
        for node in nodes
        if isinstance(node, ast.FunctionDef)
        and [arg.arg for arg in node.args.args[:1]] == ["reason"]
    }
    for call in (node for node in nodes if isinstance(node, ast.Call)):
        name = ast.unparse(call.func).rpartition(".")[2]
        if name in makers:
            reason = call.args[2 if name == "Refusal" and len(call.args) > 2 else 0]
            for node in ast.walk(reason):
                if isinstance(node, ast.Constant):
                    yield node.value, {keyword.arg for keyword in call.keywords}


def test_every_refusal_has_a_text_that_its_params_fill(english):
    sent = [*refusals(), ("offline", set()), ("unknown", set())]
    errors = {key for key in english if key.startswith("error.")}
    assert {f"error.{reason}" for reason, _ in sent} == errors
    for reason, params in sent:
        assert set(placeholders(english[f"error.{reason}"])) <= params, reason


def test_every_reason_for_a_hint_has_a_text_and_no_other_does(english):
    sources = (path.read_text("utf-8") for path in (ROOT / "server" / "computer").rglob("*.py"))
    given = r'yield "(\w+)", _Fact|Advice\(\w+, "(\w+)"'
    reasons = {"".join(found) for source in sources for found in re.findall(given, source)}
    texts = {key for key in english if key.startswith("controller.hint_reason.")}
    assert texts == {f"controller.hint_reason.{reason}" for reason in reasons}


def test_a_review_has_the_reasons_of_hints_with_the_same_params_and_the_played_figure(english):
    source = (ROOT / "server" / "computer" / "reasons.py").read_text("utf-8")
    reasons = {"best_odds", *re.findall(r'yield "(\w+)", _Fact', source)}
    texts = {key for key in english if key.startswith("review.reason.")}
    assert texts == {f"review.reason.{reason}" for reason in reasons}
    for reason in reasons:
        past, hint = english[f"review.reason.{reason}"], english[f"controller.hint_reason.{reason}"]
        named = {*placeholders(wordings(hint)[0])} | ({"played"} if reason in FIGURES else set())
        assert {*placeholders(wordings(past)[0])} == named, reason
