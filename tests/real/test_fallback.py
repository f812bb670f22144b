"""`auto` where only conda-forge answers, in a network namespace that has nothing but loopback."""

import os
import sys

import pytest

from support import conda
from support.checks import assert_verified
from support.user import AGREED, ROOT

REQUEST = "cuda==12.9", "--components", "compiler"

# Serves the folder $1 on port 8731, then runs the rest.
WITH_CHANNEL = """
import functools, http.server, subprocess, sys, threading
subprocess.run(["/bin/ip", "link", "set", "lo", "up"], check=True)
handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=sys.argv[1])
server = http.server.ThreadingHTTPServer(("127.0.0.1", 8731), handler)
threading.Thread(target=server.serve_forever, daemon=True).start()
sys.exit(subprocess.run(sys.argv[2:]).returncode)
"""


@pytest.fixture
def cut_off(plain_user, namespace):
    user = plain_user
    conda.write_channel(user.pins(*REQUEST), user.home.parent / "site/conda-forge")
    user.write(".condarc", "channel_alias: http://127.0.0.1:8731\n")
    del user.env["https_proxy"]
    wrapper = [*namespace("--net"), sys.executable, "-c", WITH_CHANNEL, user.home.parent / "site"]
    return lambda *arguments, **options: user(*arguments, *AGREED, wrapper=wrapper, **options)


def test_auto_falls_back_to_the_machines_conda_client(plain_user, cut_off):
    plain_user.env["PATH"] += ":" + os.path.dirname(conda.CLIENT)
    answer = cut_off("install", *REQUEST)
    assert answer.toolkit["source"] == "conda" and "source-fallback" in answer.ids
    assert_verified(answer)
    assert not [
        path
        for path in plain_user.data.rglob("*")
        if path.suffix in (".json", ".log") and "127.0.0.1" in path.read_text()
    ]
    assert not (plain_user.data / "cache").exists()
    assert not cut_off("install", *REQUEST, "--no-verify")["changed"]


def test_without_a_client_the_error_says_how_to_get_one(cut_off):
    answer = cut_off("--unattended", ROOT / "examples/cuda-12.9.ini", env={"PATH": "/nowhere"}, code=1)
    assert "micromamba" in answer.finding("server-unreachable")["fix"]


def test_a_named_source_never_changes(plain_user, cut_off):
    plain_user.env["PATH"] += ":" + os.path.dirname(conda.CLIENT)
    assert cut_off("install", *REQUEST, "--source", "archives", code=1).ids == ["download-failed"]
