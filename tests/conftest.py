import os
import shutil
import subprocess

import pytest

pytest.register_assert_rewrite("support")

# After the line above, to get its effect.
# ruff: noqa: E402
from support import conda
from support.real import new_user
from support.sandbox import Sandbox
from support.server import Server
from support.site import Site
from support.user import AGREED, User


@pytest.fixture
def user(tmp_path):
    return User(tmp_path)


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    site.cublas = site.cuda("12.9.1")
    site.cuda("12.8.1")
    site.cudnn("9.10.2.21", 12)
    return site


@pytest.fixture
def server(site):
    with Server(site.mirror) as server:
        yield server


@pytest.fixture
def where(site, server):
    """The arguments of an install from the stand-in site, whose nvcc cannot build the samples."""
    return "--catalog", site.catalog, "--mirror", server.url, "--source", "archives", "--no-verify", *AGREED


@pytest.fixture
def install(user, where):
    return lambda *arguments, **options: user("install", *where, *arguments, **options)


@pytest.fixture(scope="session")
def channel():
    if not conda.CLIENT:
        advice = "put micromamba on PATH (https://mamba.readthedocs.io)"
        if os.environ.get("CI"):
            pytest.fail(f"CI must run the tests on real packages: {advice}")
        pytest.skip(f"tests on real packages need a conda client: {advice}")
    with Server(conda.CHANNEL) as server:
        yield server


@pytest.fixture
def namespace():
    """Gives the start of a command that runs in a new namespace of the given kind."""

    def command(kind):
        start = [shutil.which("unshare"), "--map-root-user", kind]
        if subprocess.run([*start, "true"], capture_output=True).returncode != 0:
            pytest.skip(f"this system does not allow {' '.join(start)}")
        return start

    return command


@pytest.fixture
def sandbox(user, namespace):
    user.env["STANDIN_CALLS"] = user.home.parent / "calls"
    return Sandbox(user.home.parent, namespace)


@pytest.fixture
def plain_user(channel):
    """Whoever runs the tests, with real packages: for tests that need a namespace, the cache or the conda client."""
    with new_user(channel, unprivileged=False) as user:
        yield user
