import pytest

from support.checks import full_only
from support.kills import OPERATIONS, Killer
from support.user import AGREED


@full_only
@pytest.mark.parametrize("operation", OPERATIONS)
def test_kills_at_full_size(plain_user, channel, operation):
    requests = ("cuda==12.9", "cudnn==9.10"), ("cuda==12.8", "--components", "compiler")
    for request in requests:
        plain_user.pins(*request)
    where = "--source", "conda", "--mirror", channel.url, "--no-verify", *AGREED
    Killer(plain_user, channel, *((*request, *where) for request in requests), operation).run(operation, 2)
