import contextlib
import os
import tempfile
from pathlib import Path

import pytest

from support import conda
from support.server import Server
from support.user import AGREED, User


@pytest.fixture(scope="session", autouse=True)
def channel():
    if not conda.CLIENT:
        advice = "put micromamba on PATH (https://mamba.readthedocs.io)"
        if os.environ.get("CI"):
            pytest.fail(f"CI must run the tests on real packages: {advice}")
        pytest.skip(f"tests on real packages need a conda client: {advice}")
    with Server(conda.CHANNEL) as server:
        yield server


class RealUser(User):
    """Not root, and with real packages to install."""

    def pins(self, *request):
        """Makes sure that the cache has the packages of this request, and returns their names."""
        files = [
            each["file"]
            for each in self("plan", *request, "--source", "conda", env={"CUDAWIZARD_HOME": "/nonexistent"}).toolkit[
                "downloads"
            ]
        ]
        conda.fetch(files)
        return files

    def install(self, *request, **options):
        self.pins(*request)
        return self("install", *request, "--source", "conda", "--mirror", self.mirror, *AGREED, **options)


@contextlib.contextmanager
def new_user(channel, unprivileged=True):
    # pytest's own folders are closed to other users.
    with tempfile.TemporaryDirectory(prefix="cudawizard-") as folder:
        os.chmod(folder, 0o755)
        user = RealUser(Path(folder), unprivileged)
        user.mirror = channel.url
        yield user


@pytest.fixture
def user(channel):
    with new_user(channel) as user:
        yield user


@pytest.fixture
def plain_user(channel):
    """Whoever runs the tests, for those that need a namespace or the conda client."""
    with new_user(channel, unprivileged=False) as user:
        yield user


@pytest.fixture(scope="module")
def standard(channel):
    """A user who has installed CUDA 12.9 with cuDNN 9.10 from a profile."""
    with new_user(channel) as user:
        user.files = user.pins("cuda==12.9", "cudnn==9.10")
        user.profile = user.write(
            "profile.ini", "[install]\ncuda = 12.9\ncudnn = 9.10\nsource = conda\naccept_license = yes\n"
        )
        user.env["CUDAWIZARD_MIRROR"] = channel.url
        user.answer = user("--unattended", user.profile)
        yield user
