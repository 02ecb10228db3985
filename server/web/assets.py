"""The pages' files, held in memory under a hash of their content."""

import gzip
import re
from collections.abc import Container
from functools import cached_property, lru_cache
from hashlib import sha256
from html import escape
from pathlib import Path

import msgspec

from ..game.facts import facts_by_game
from ..game.match_length import forecasts
from .templates import Filled, fill

DOORSTEP_TOPICS = ("doorstep",)
"""Those that are written into the phone's page, in every language."""
DOOR_TOPICS = ("art", "common", "door", "doorstep", "errors", "hand", "menu", "narration", "phone")
"""All that a phone can need before it fetches its first part on demand."""
LATE_TOPICS = {
    "trains": ("trains", "train-hand", "train-narration", "train-help"),
    "replay": ("replay", "review"),
    "tracker": ("tracker",),
}
"""Those that only one part needs. Its scripts fetch them, with `loadTexts`."""
PAGES_KEPT = 256
_DESCRIPTION = "controller.invite.message"
_FOLDERS = ("controller", "display", "shared")
# The system's own table can't be trusted: on Windows it may call a script text/plain.
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".svg": "image/svg+xml; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}
_BLOCK_COMMENT = re.compile(rb"^ */\*.*?\*/", re.M | re.S)
_INDENT_AND_LINE_COMMENT = re.compile(rb"^ *(?:// .*)?", re.M)


class Asset:
    def __init__(self, body: bytes, suffix: str) -> None:
        self.body = body
        self.content_type = _CONTENT_TYPES[suffix]

    @cached_property
    def gzipped(self) -> bytes | None:
        return gzip.compress(self.body) if "charset" in self.content_type else None


class Page(Asset):
    def __init__(self, filled: Filled) -> None:
        super().__init__(filled.html.encode(), ".html")
        self.hashes = filled.hashes


class Assets:
    """Read once, so that files replaced by an upgrade never mix with a server that still runs."""

    def __init__(self, home: Path | None = None) -> None:
        home = home or _home()
        self.files, languages = _read(home), texts_by_language(home)
        self.files["shared/lang/available.js"] = _module_of(list(languages))
        self.descriptions = {code: str(texts[_DESCRIPTION]) for code, texts in languages.items()}
        for part, topics in LATE_TOPICS.items():
            for code, texts in texts_by_language(home, topics).items():
                self.files[f"shared/lang/{code}.{part}.js"] = _module_of(texts)
                languages[code] = {k: text for k, text in languages[code].items() if k not in texts}
        for code, texts in languages.items():
            self.files[f"shared/lang/{code}.js"] = _module_of(texts)
        for code, texts in texts_by_language(home, DOOR_TOPICS).items():
            self.files[f"shared/lang/{code}.door.js"] = _module_of(texts)
        self.files["shared/room/games.js"] = _module_of(facts_by_game())
        self.files["shared/lobby/forecasts.js"] = _module_of(forecasts())
        digest = sha256()
        for name, asset in self.files.items():
            digest.update(name.encode() + sha256(asset.body).digest())
        self.build = digest.hexdigest()[:10]
        self._doorstep_texts = msgspec.json.encode(texts_by_language(home, DOORSTEP_TOPICS))
        # A preview has the address that was asked for, and there is no end to those.
        self.page = lru_cache(PAGES_KEPT)(self._page)

    def _page(self, name: str, root: str, *, public: bool = False, preview: str = "") -> Page:
        """A page as served from where `root` leads back to the top of the app."""
        values = {
            "root": root,
            "build": self.build,
            "assets": f"{root}a/{self.build}",
            "reach": "public" if public else "home",
            "preview": preview,
            "doorstep_texts": escape(self._doorstep_texts.decode()),
        }
        return Page(fill(self._text_of(name), values, self._text_of))

    def _text_of(self, name: str) -> str:
        return self.files[name].body.decode()


def texts_by_language(home: Path, topics: Container[str] = ()) -> dict[str, dict[str, object]]:
    """A language is a folder with a file for each topic. A page gets it in one piece."""
    languages: dict[str, dict[str, object]] = {}
    for topic in sorted(home.glob("shared/lang/*/*.json")):
        if not topics or topic.stem in topics:
            texts = msgspec.json.decode(topic.read_bytes())
            languages.setdefault(topic.parent.name, {}).update(texts)
    return languages


def _module_of(value: object) -> Asset:
    return Asset(b"export default %b;\n" % msgspec.json.encode(value), ".js")


def _home() -> Path:
    """The pages lie inside the installed package, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package if (package / _FOLDERS[0]).is_dir() else package.parent


def _read(home: Path) -> dict[str, Asset]:
    return {
        path.relative_to(home).as_posix(): Asset(_body_of(path), path.suffix)
        for folder in _FOLDERS
        for path in sorted((home / folder).rglob("*"))
        if path.suffix in _CONTENT_TYPES
    }


def _body_of(path: Path) -> bytes:
    """Types and notes are a quarter of what a phone would wait for. Lines keep their numbers."""
    body = path.read_bytes()
    if path.suffix not in (".js", ".css"):
        return body
    body = _BLOCK_COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), body)
    return _INDENT_AND_LINE_COMMENT.sub(b"", body)
