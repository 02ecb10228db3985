"""Making a page from its HTML file, whose blanks are in double braces."""

import posixpath
import re
from base64 import b64encode
from collections.abc import Callable, Mapping
from functools import cache
from hashlib import sha256
from typing import NamedTuple

_BLANK = re.compile(r"\{\{(\w+)(?: ([\w./-]+))?}}")
_PAGE_MODULE = re.compile(r'<script(?=[^>]*type="module")[^>]*src="\{\{assets}}/([^"]+)"')
_IMPORT = re.compile(r"""^(?:import|export)\s(?:[^;'"]*?\sfrom\s)?['"](\.[^'"]+)['"]""", re.M)
_RELATIVE_URL = re.compile(r'(?<=url\(")(?!data:)')


class Filled(NamedTuple):
    html: str
    hashes: dict[str, str]
    """For the security policy: those of the `script` and the `style` that are written into it."""


def fill(template: str, values: Mapping[str, str], read: Callable[[str], str]) -> Filled:
    """Besides `values`, a page may have `{{preload}}` and `{{inline PATH}}`."""
    assets, hashes = values["assets"], {"script": "", "style": ""}

    def inline(path: str) -> str:
        # A browser takes the hash once it has made all line endings alike.
        text = "\n".join(filter(None, read(path).splitlines()))
        tag = "style" if path.endswith(".css") else "script"
        if tag == "style":
            text = _RELATIVE_URL.sub(f"{assets}/{posixpath.dirname(path)}/", text)
        hashes[tag] += f" 'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
        return f"<{tag}>{text}</{tag}>"

    def value_of(blank: re.Match[str]) -> str:
        if blank[1] == "preload":
            modules = _imported_by(_PAGE_MODULE.findall(template), read)
            return "".join(f'<link rel="modulepreload" href="{assets}/{each}">' for each in modules)
        return inline(blank[2]) if blank[1] == "inline" else values[blank[1]]

    return Filled(_BLANK.sub(value_of, template), hashes)


def _imported_by(entries: list[str], read: Callable[[str], str]) -> list[str]:
    """Naming every module up front saves the browser a round trip for each level of them."""
    modules = list(entries)
    for module in modules:
        modules.extend(name for name in _imports(module, read(module)) if name not in modules)
    return modules


@cache
def _imports(module: str, source: str) -> list[str]:
    folder = posixpath.dirname(module)
    return [posixpath.normpath(f"{folder}/{target}") for target in _IMPORT.findall(source)]
