"""When an install changes the default, and what a rerun notices."""

import shutil

import pytest

from support.runfiles import foreign_toolkit
from support.user import AGREED


@pytest.fixture
def checked(site, server):
    """With the checks, which the stand-in nvcc fails."""
    return "--catalog", site.catalog, "--mirror", server.url, *AGREED


def test_the_plan_says_when_the_default_changes(user, install, where):
    assert user("plan", "cuda==12.8", *where)["new_default"] == "cuda-12.8"
    install("cuda==12.8")
    assert user("plan", "cuda==12.8", *where)["new_default"] is None
    assert "in place of cuda-12.8" in user("plan", "cuda==12.9", *where).finding("default-changes")["message"]
    assert "becomes the default" in user.text("install", "cuda==12.9", *where).stdout
    assert user("status")["default"] == "cuda-12.9"


@pytest.mark.parametrize("line, option", [("", ["--no-default"]), ("default = no", []), ("no_default = yes", [])])
def test_no_default_leaves_it(user, install, where, line, option):
    install("cuda==12.8")
    request = "--unattended", user.write("profile.ini", f"cuda = 12.9\n{line}"), *where, *option
    answer = user(*request)
    assert answer["changed"] and answer["new_default"] is None and "default-changes" not in answer.ids
    assert "V12.8.1" in user.shell("nvcc") and not user(*request, "--dry-run")["would_change"]


def test_a_toolkit_whose_checks_failed_never_becomes_the_default(user, install, checked):
    assert "default-not-changed" in user("install", "cuda==12.9", *checked, code=4).ids
    assert user("status")["default"] is None and not (user.home / ".bashrc").exists()
    install("cuda==12.8")
    assert user("install", "cuda==12.9", *checked, "--python", user.python(), code=4)["new_default"] is None
    assert "V12.8.1" in user.shell(". venv/bin/activate; nvcc")


def test_nor_does_it_by_taking_the_defaults_place(user, install, checked):
    install("cuda==12.8", "--prefix", "cuda")
    user("install", "cuda==12.9", "--prefix", "cuda", *checked, code=4)
    assert user("status")["default"] is None and user.shell("echo ${CUDA_HOME-none}") == "none"


def test_a_virtualenv_that_was_made_anew_is_no_longer_tied(user, install):
    request = "cuda==12.9", "--python", user.python()
    install(*request)
    shutil.rmtree(user.home / "venv")
    user.python()
    listing = user("list")
    assert listing.ours[0]["environments"] == [] and "--python" in listing.finding("tie-lost")["fix"]
    assert install(*request, "--dry-run")["would_change"] and install(*request)["changed"]
    assert not user("list").ids and not install(*request, "--dry-run")["would_change"]


def test_a_lock_on_a_base_replays_without_change_and_replaces_no_other(user, install, where, server):
    plain = install("cuda==12.9", "cudnn==9.10").toolkit
    base = foreign_toolkit(user.home / "cuda", "12.9.1")
    user("plan", "cudnn==9.10", "--base", base, *where, "--lock", "lock.ini")
    assert [user("--unattended", "lock.ini")["changed"] for _ in range(2)] == [True, False]
    assert {each["base"]: each["digest"] for each in user("list").ours}[None] == plain["digest"]
    assert len(user("list").ours) == 2


def test_a_tied_compiler_that_is_gone_is_chosen_anew(user, install):
    compiler = user.write("tools/g++", '#!/bin/sh\nexec /usr/bin/g++ "$@"\n', 0o755)
    assert install("cuda==12.9", "--host-compiler", compiler).toolkit["host_compiler"] == str(compiler)
    assert not install("cuda==12.9")["changed"]
    compiler.unlink()
    answer = install("cuda==12.9")
    assert answer.toolkit["host_compiler"] == "/usr/bin/g++" and not (answer.prefix / "host-compiler").exists()


def test_library_path_auto_takes_back_on(install):
    def sets(*option):
        return install("torch==2.8.0+cu129", *option).toolkit["sets_library_path"]

    assert [sets("--library-path", "on"), sets(), sets("--library-path", "auto")] == [True, True, False]


def test_a_base_without_nvrtc_gets_it_with_cudnn(user, site, install):
    base = foreign_toolkit(user.home / "cuda", "12.9.1")
    for path in base.glob("lib64/libnvrtc*"):
        path.unlink()
    site.put("cuda", "12.9.1", "cuda_nvrtc", {"lib/libnvrtc.so.12": b"nvrtc"})
    assert (install("cudnn==9.10", "--base", base).prefix / "lib64/libnvrtc.so.12").read_bytes() == b"nvrtc"
