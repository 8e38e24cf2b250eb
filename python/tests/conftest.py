"""The tests run against the installed wheel, with a cache of their own."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

CACHE = tempfile.TemporaryDirectory(prefix="tilestar-")
os.environ.update(TILESTAR_CACHE=CACHE.name, LANG="C", LC_ALL="C", LANGUAGE="en")
COMMAND = str(Path(sys.executable).with_name("tilestar"))


@pytest.fixture(scope="session", autouse=True)
def cache():
    with CACHE:
        yield Path(CACHE.name)


@pytest.fixture
def command():
    """Runs the installed command."""
    return lambda *words: subprocess.run([COMMAND, *words], capture_output=True, encoding="utf-8", input="")


@pytest.fixture
def records(command):
    """The command's JSON objects."""
    return lambda *words: [json.loads(line) for line in command(*words, "--format=json").stdout.splitlines()]
