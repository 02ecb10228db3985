"""What a chat shows for a link. It is the same for every room, so no room is looked up."""

import re
from collections.abc import Mapping
from html import escape

from yarl import URL

PICTURE = "shared/images/preview.png"
PICTURE_SIZE = 1200, 630

_LANGUAGE = re.compile(r"(?:^|,)\s*([a-z]{2})\b")


def in_language(texts: Mapping[str, str], accepted: str) -> str:
    """Some chats say which language the sender uses."""
    known = (texts[code] for code in _LANGUAGE.findall(accepted[:200].lower()) if code in texts)
    return next(known, texts["en"])


def preview_tags(root: URL, path: str, build: str, description: str) -> str:
    """Open Graph, whose addresses must be absolute."""
    properties = {
        "type": "website",
        "title": "Domino Party",
        "description": description,
        "url": root / path,
        "image": root / "a" / build / PICTURE,
        "image:width": PICTURE_SIZE[0],
        "image:height": PICTURE_SIZE[1],
    }
    return '<meta name="twitter:card" content="summary_large_image">' + "".join(
        f'<meta property="og:{name}" content="{escape(str(value))}">'
        for name, value in properties.items()
    )
