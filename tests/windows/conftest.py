import os
import shutil

import pytest

from support.server import Server
from support.user import AGREED
from support.wine import WindowsSite, WindowsUser, make_template


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    if not os.environ.get("CUDAWIZARD_TEST_WINDOWS"):
        pytest.skip("runs with tests/run --windows")
    prefix = make_template(tmp_path_factory.mktemp("template"))
    yield prefix
    shutil.rmtree(prefix)


@pytest.fixture
def user(tmp_path, template):
    user = WindowsUser(tmp_path, template)
    yield user
    user.shut_down()
    shutil.rmtree(user.drive / "windows")


@pytest.fixture
def site(tmp_path, template):
    site = WindowsSite(tmp_path)
    site.cuda("12.9.1")
    site.cudnn("9.10.2.21", 12)
    return site


@pytest.fixture
def server(site):
    with Server(site.mirror) as server:
        yield server


@pytest.fixture
def install(user, site, server):
    where = "--catalog", site.catalog, "--mirror", server.url, *AGREED
    return lambda *arguments, **options: user("install", *where, *arguments, **options)
