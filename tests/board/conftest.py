"""Calls the board's pure modules in the Node that Playwright brings with it."""

import json
import subprocess
import sys
from pathlib import Path

import playwright
import pytest

NODE = Path(playwright.__file__).with_name("driver") / (
    "node.exe" if sys.platform == "win32" else "node"
)


@pytest.fixture(scope="session")
def call():
    """`call("layOut", line, ...)` gives what that exported function returns."""
    command = [NODE, "--no-warnings", Path(__file__).with_name("call.js")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as node:

        def call(name, *arguments):
            print(json.dumps([name, arguments]), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield call
