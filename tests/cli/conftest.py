import pytest

from support.runfiles import OldSite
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


@pytest.fixture
def old(site):
    return OldSite(site)


@pytest.fixture
def from_site(site, server):
    """Like `where`, but it leaves the source to the plan."""
    return "--catalog", site.catalog, "--mirror", server.url, "--no-verify", *AGREED


@pytest.fixture
def install_old(user, from_site, sandbox):
    """Installs inside the sandbox, and not as root unless it says so."""

    def run(*arguments, root=False, setup="", tmp=None, command="install", **options):
        return user(command, *from_site, *arguments, wrapper=sandbox.wrapper(root, setup, tmp), **options)

    return run
