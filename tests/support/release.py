"""The first release as it was shipped, so that tests need no git history. Never make it again:

git archive ba46784 server controller display shared docs/bot.py | xz -9e
"""

import tarfile
from pathlib import Path

ARCHIVE = Path(__file__).parents[1] / "golden" / "recorded" / "release-1.0.tar.xz"


def unpack_release(folder):
    """A `Server` whose `cwd` is this folder runs the release."""
    with tarfile.open(ARCHIVE) as files:
        files.extractall(folder, filter="data")
    (folder / "server").rename(folder / "domino_party")
    return folder
