"""The user's shell files: which shells get the default, and what is left when our line goes."""

import os
import shutil
from pathlib import Path

import pytest

from support.runfiles import foreign_toolkit
from support.user import NOBODY, contents

PLACES = [
    "if true; then\n  LINE\nfi\n",
    "if true\nthen # why\n\n  # a comment\n  LINE\n  # another\nfi\n",
    "if false; then\n  echo no\nelse\n\tLINE\nfi\n",
    "if true; then\n  LINE\nelif false; then\n  echo no\nfi\n",
    "for i in 1; do\n  LINE\ndone\n",
    "cuda() {\n  LINE\n}\ncuda\n",
    "cuda()\nLINE\ncuda\n",
    "case x in\n  x)\n    LINE\n    ;;\nesac\n",
    "false &&\n  LINE\n",
    "true || \\\n  LINE\n",
    "(\n  LINE\n)\n",
    "[ -d / ] && LINE\n",
    "if true; then LINE\nfi\n",
    "if true; then\n  LINE\n  LINE\nfi\n",
]
GUARDS = [
    "# If not running interactively, don't do anything\ncase $- in\n    *i*) ;;\n      *) return;;\nesac\n",
    '[ -z "$PS1" ] && return\n',
    "[[ $- != *i* ]] && return\n",
    "if [[ $- != *i* ]] ; then\n\t# Shell is non-interactive.\n\treturn\nfi\n",
]


@pytest.fixture
def rival(user):
    return foreign_toolkit(user.home / "other", "11.8.0")


@pytest.mark.parametrize("place", PLACES)
def test_a_file_still_runs_wherever_our_line_was_moved(user, install, place):
    install("cuda==12.9")
    line = (user.home / ".bashrc").read_text().strip()
    profile = user.write(".bashrc", place.replace("LINE", line) + "echo reached\n")
    assert not install("cuda==12.9")["changed"]
    user("uninstall", "--all")
    assert "cudawizard" not in profile.read_text()
    for shell in ("bash", "dash", "zsh"):
        result = user.run([shell, profile])
        assert (result.stdout, result.stderr) == ("reached\n", "")


def test_a_line_that_was_moved_to_another_file_goes_too(user, install):
    install("cuda==12.9")
    aliases = user.write(".bash_aliases", "alias l=ls\n" + (user.home / ".bashrc").read_text())
    user("uninstall", "--all")
    assert aliases.read_text() == "alias l=ls\n"


def test_owner_mode_and_hard_links_are_kept(user, install):
    profile = user.write(".bashrc", GUARDS[0], 0o640)
    os.link(profile, user.home / "dotfile")
    if os.geteuid() == 0:
        os.chown(profile, NOBODY, NOBODY)
    before = contents(user.home)
    install("cuda==12.9")
    assert profile.samefile(user.home / "dotfile")
    user("uninstall", "--all")
    assert contents(user.home) == before


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_what_root_makes_in_a_users_home_is_the_users(user, install):
    user.write(".bashrc", "touch ~/ran\n")
    os.chown(user.home, NOBODY, NOBODY)
    install("cuda==12.9")
    user("use", "system")
    others = [path for path in user.home.rglob("*") if path.lstat().st_uid != NOBODY]
    assert others == [user.home / ".bashrc"]


def test_a_profile_that_we_made_and_the_user_linked_stays(user, install):
    install("cuda==12.9")
    real = (user.home / ".bashrc").rename(user.home / "dotfile")
    (user.home / ".bashrc").symlink_to(real)
    user("uninstall", "--all")
    assert (user.home / ".bashrc").read_text() == ""


@pytest.mark.parametrize("guard", ["stock", *GUARDS])
def test_every_kind_of_bash_gets_the_default(user, install, rival, guard):
    first = f"export PATH={rival}/bin:$PATH CUDA_HOME={rival}\n"
    if guard == "stock":
        guard = Path("/etc/skel/.bashrc").read_text()
    user.write(".bashrc", first + guard + first)
    user.write(".profile", Path("/etc/skel/.profile").read_text() + first)
    before = contents(user.home)
    assert "default-overridden" not in install("cuda==12.9").ids
    assert user.nvcc_in_each_shell() == ["12.9.1"] * 3 and not install("cuda==12.9")["changed"]
    user("uninstall", "--all")
    assert contents(user.home) == before


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_every_kind_of_the_other_shells_gets_the_default(user, install, shell):
    install("cuda==12.9", env={"SHELL": shutil.which(shell)})
    assert user.nvcc_in_each_shell(shell) == ["12.9.1"] * 3


def test_a_zsh_script_keeps_what_its_caller_put_on_path(user, install, rival):
    install("cuda==12.9", env={"SHELL": "/bin/zsh"})
    assert "V11.8.0" in user.shell(f"PATH={rival}/bin:$PATH zsh -c nvcc", "zsh")


def test_a_login_shell_keeps_the_toolkit_that_was_chosen(user, install):
    install("cuda==12.8")
    install("cuda==12.9")
    assert "V12.8.1" in user.text("exec", "12.8", "--", "bash", "-lc", "nvcc").stdout


@pytest.mark.parametrize(
    "file, later, shells",
    [
        (".bashrc", "export PATH=~/other/bin:$PATH", "new terminals, commands over ssh get"),
        (".profile", "export CUDA_HOME=$HOME/other", "login shells get"),
        (".profile", "export LD_LIBRARY_PATH=~/other/lib64", "login shells get"),
    ],
)
def test_a_later_line_that_wins_is_named(user, install, rival, file, later, shells):
    install("cuda==12.9")
    profile = user.write(file, (user.home / file).read_text() + later + "\n")
    for answer in (install("cuda==12.9"), user("use", "12.9"), user("doctor", code=None)):
        finding = answer.finding("default-overridden")
        assert shells in finding["message"] and str(rival) in finding["message"]
        assert f"line 2 of {profile}" in finding["fix"]


def test_a_start_up_that_never_reaches_our_line_is_not_called_a_fit(user, where):
    user.write(".bashrc", "exec true\n")
    result = user.text("install", "cuda==12.9", *where)
    assert "[new-shells-unknown]" in result.stderr and "New shells use" not in result.stdout


@pytest.mark.parametrize("command", ["use 12.9", "doctor"])
def test_a_start_up_file_may_run_cudawizard(user, install, command):
    install("cuda==12.9")
    line = f'echo >> ~/starts; [ "$(wc -l < ~/starts)" -gt 20 ] || cudawizard {command} > /dev/null\n'
    user.write(".bashrc", (user.home / ".bashrc").read_text() + line)
    user.shell("true")
    assert (user.home / "starts").read_text().count("\n") == 3, "the shell itself, and two that are tried"


@pytest.mark.parametrize("place", ["if [ -d /gpu ]; then\nLINE\nfi\n", "[ -d /gpu ] && LINE\n", "false &&\nLINE\n"])
def test_a_condition_around_our_line_is_not_undone(user, install, place):
    install("cuda==12.9")
    script = GUARDS[0] + place.replace("LINE", (user.home / ".bashrc").read_text().strip())
    user.write(".bashrc", script)
    user.write(".profile", "")
    assert "default-overridden" in user("use", "12.9").ids
    assert [(user.home / name).read_text() for name in (".bashrc", ".profile")] == [script, ""]


@pytest.mark.parametrize("around", ["[ -z $JOB ] &&\nGUARD", "cat << E\nGUARDE\n", "f() {\nGUARD}\n", "true \\\nGUARD"])
def test_our_line_goes_into_no_other_command(user, install, around):
    start = around.replace("GUARD", GUARDS[1])
    profile = user.write(".bashrc", start + GUARDS[2])
    install("cuda==12.9")
    assert profile.read_text().startswith(start + "if [ -f ")


@pytest.mark.parametrize("script", ["echo hi \\", "echo hi \\\n"])
def test_a_file_that_ends_in_a_backslash_is_left(user, install, script):
    profile = user.write(".bashrc", script)
    assert "backslash" in install("cuda==12.9").finding("profile-not-written")["message"]
    assert profile.read_text() == script
