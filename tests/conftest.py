import shutil
import subprocess

import pytest

pytest.register_assert_rewrite("support")

from support.sandbox import Sandbox  # noqa: E402 (after the line above, to get its effect)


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
