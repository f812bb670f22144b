"""Paths as users type them, and the odd ways in which a program gets started."""

import os
import pwd
import signal
from pathlib import Path

import pytest

from support.user import wait_until

ME = pwd.getpwuid(os.geteuid())


@pytest.mark.parametrize("source", ["argument", "profile"])
@pytest.mark.parametrize(
    "typed, meant",
    [
        ("~/cuda", "HOME/cuda"),
        (f"~{ME.pw_name}/cudawizard-plan", f"{ME.pw_dir}/cudawizard-plan"),
        ("/scratch/$USER/cuda", f"/scratch/{ME.pw_name}/cuda"),
        ("${WORK}/cuda-$WORK_ID", "/work-disk/cuda-7"),
        ("/data/a~b/$$USER/5$", "/data/a~b/$USER/5$"),
        ("$UNSET/cuda", None),
        ("${unset}/cuda", None),
        ("${WORK:-/x}/cuda", None),
        ("~nobody-at-all/cuda", None),
    ],
)
def test_a_path_means_what_it_does_in_a_shell_or_is_refused(user, where, source, typed, meant):
    given = ["--prefix", typed] if source == "argument" else ["--profile", user.write("p.ini", f"prefix = {typed}")]
    answer = user(
        "plan", "cuda==12.9", *where, *given, env={"WORK": "/work-disk", "WORK_ID": "7"}, code=0 if meant else 2
    )
    assert (
        answer.prefix == Path(meant.replace("HOME", str(user.home)))
        if meant
        else "no value" in answer["findings"][0]["message"]
    )


def test_no_folder_gets_such_a_name(user, where):
    env = {"CUDAWIZARD_HOME": "~/$USER-home", "USER": "ada"}
    user("install", "cuda==12.9", *where, "--modulefiles", "~/$USER-modules", "--cache-dir", "~/$USER", env=env)
    user("mirror", "cuda==12.9", *where, "--to", "~/$USER-mirror", "--lock", "~/$USER.ini", env=env)
    names = {"ada-home", "ada-modules", "ada", "ada-mirror", "ada.ini"}
    assert {path.name for path in user.home.glob("[!.]*")} == names


def test_a_saved_path_keeps_its_dollar_sign(user, where):
    user("plan", "cuda==12.9", *where, "--prefix", "pay$day", "--lock", "lock.ini")
    assert user("--unattended", "lock.ini", "--dry-run").prefix == user.home / "pay$day"


def test_a_placeholder_in_a_path_stays_text(user, install):
    home = user.home / "100%1 %2"
    assert Path(install("cuda==12.9", env={"CUDAWIZARD_HOME": home})["log"]).parent == home / "logs"
    assert list(user.home.glob("100*")) == [home]


def test_without_a_home_nothing_goes_into_the_root(user, install, where):
    del user.env["HOME"]
    for command in (["install", "cuda==12.9", *where], ["use", "system"], ["clean"]):
        assert "CUDAWIZARD_HOME" in user(*command, code=2).finding("no-home")["fix"]
    answer = install("cuda==12.9", env={"CUDAWIZARD_HOME": user.home / "chosen"})
    assert "HOME is not set" in answer.finding("profile-not-written")["message"] and user("detect")["ok"]


def test_the_shells_own_folder_can_be_the_prefix(user, where):
    (user.home / "here").mkdir()
    script = """cd here; "$0" install cuda==12.8 --prefix . "$@" >&2; bin/nvcc
    "$0" install cuda==12.9 --prefix . "$@" >&2; bin/nvcc; "$0" uninstall 12.9 >&2; touch new; ls -A ~/here"""
    lines = user.run(["sh", "-ec", script, user.program, *where]).stdout.splitlines()
    assert [line.split()[-1] for line in lines] == ["V12.8.1", "V12.9.1", "new"]


def test_exec_passes_bytes_that_are_not_utf_8(user, install):
    install("cuda==12.9")
    latin = os.fsdecode(b"caf\xe9")
    program = user.write(f"{latin}/{latin}", '#!/bin/sh\nprintf "%s|" "$1" "$MINE" "${PATH##*:}"\n', 0o755)
    env = {"MINE": latin, "PATH": f"/usr/bin:/{latin}"}
    assert user.text("exec", "--", program, latin, env=env, text=False).stdout == b"caf\xe9|caf\xe9|/caf\xe9|"
    assert "not UTF-8" in install("cuda==12.9", "--prefix", latin, code=2)["findings"][0]["message"]


@pytest.mark.parametrize("has_writer", [False, True])
def test_ctrl_c_ends_the_wait_for_a_pipe(user, has_writer):
    os.mkfifo(pipe := user.home / "pipe")
    process = user.start([user.program, "--unattended", pipe])

    def is_reading():
        return any(os.path.realpath(link) == str(pipe) for link in Path(f"/proc/{process.pid}/fd").iterdir())

    wait_until(is_reading, process)
    with open(pipe if has_writer else os.devnull, "w"):
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130


@pytest.mark.parametrize("command", [["env"], ["list", "--json"], ["--version"]])
def test_output_that_cannot_be_written_is_a_failure(user, install, command):
    install("cuda==12.9")
    with open("/dev/full", "w") as full:
        assert "No space left" in user.text(*command, stdout=full, code=1).stderr


@pytest.mark.parametrize(
    ("variable", "shell", "made"),
    [("XDG_DATA_HOME", "bash", "cudawizard"), ("ZDOTDIR", "zsh", ".zshrc"), ("XDG_CONFIG_HOME", "fish", "fish")],
)
def test_a_quoted_tilde_in_a_variable_is_the_home(user, install, variable, shell, made):
    install("cuda==12.9", env={variable: "~/x", "SHELL": f"/usr/bin/{shell}"})
    assert (user.home / "x" / made).exists() and not (user.home / "~").exists()
