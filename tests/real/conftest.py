import pytest

from support.real import new_user


@pytest.fixture
def user(channel):
    with new_user(channel) as user:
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
