"""Finding the outside programs that some tests need."""

import os
import shutil

import pytest


def missing(reason):
    """Skip the test. In CI nothing may be missing, so there it fails."""
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def require(*names):
    """The path of the first of these programs that is installed."""
    for name in names:
        if path := shutil.which(name):
            return path
    return missing(f"{names[0]} is not installed")
