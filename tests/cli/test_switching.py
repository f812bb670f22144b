import os
import pty
import select
import shutil
import subprocess

import pytest

from support import conda
from support.user import snapshot

SHELLS = ["bash", "zsh", "fish"]
AWKWARD = 'it\'s a "$(touch pwned)" `x` [*] {a,b} \\ place'
VERSION = "nvcc --version | grep -o 'V[0-9.]*'"


@pytest.fixture(params=SHELLS)
def shell(request, user):
    user.env["SHELL"] = f"/usr/bin/{request.param}"
    return request.param


@pytest.fixture
def two(install):
    """12.9 is the default."""
    return install("cuda==12.8", "cudnn==9.10").prefix, install("cuda==12.9").prefix


def environments(output):
    """The output of several `env; echo @@@`."""
    return [
        sorted(line for line in part.splitlines() if line and not line.startswith(("_=", "SHLVL=", "PS1=")))
        for part in output.split("@@@")
    ]


def test_shell_switches_this_shell_only_and_use_all(user, shell, two):
    script = f'{VERSION}; cudawizard shell 12.8 >/dev/null; {VERSION}; {shell} -ic "{VERSION}"'
    assert user.shell(script, shell).split() == ["V12.9.1", "V12.8.1", "V12.8.1"]
    assert user.shell(f"{VERSION}; cudawizard use 12.8 >/dev/null; {VERSION}", shell).split() == ["V12.9.1", "V12.8.1"]
    assert user.shell(VERSION, shell) == "V12.8.1"
    assert user.shell(f"cudawizard shell 11 || echo refused; {VERSION}", shell).split() == ["refused", "V12.8.1"]


def test_any_number_of_switches_leaves_no_residue(user, shell, two, install):
    odd = install("cuda==12.9", "cudnn==9.10", "--prefix", user.home / AWKWARD).prefix
    user("use", "system")
    names = ["12.8", "cuda-12.9-cudnn-9.10", "cuda-12.9", "cuda-12.9-cudnn-9.10"] * 2
    switches = "; ".join(f"cudawizard shell {name} >/dev/null" for name in names)
    aside = "cudawizard shell system >/dev/null; env"
    change = 'export CUDA_PATH=/changed LD_LIBRARY_PATH="/later:$LD_LIBRARY_PATH"'
    env = {"CUDA_HOME": "/usr/local/cuda", "LD_LIBRARY_PATH": "/mine", "XLA_FLAGS": "--a --b"}
    output = user.shell(f"{aside}; echo @@@; {switches}; env; echo @@@; {change}; {aside}", shell, env=env)
    before, active, after = environments(output)
    assert {f"PATH={odd}/bin:/usr/bin:/bin", f"LD_LIBRARY_PATH={odd}/lib64:/mine", f"CUDNN_ROOT={odd}"} <= set(active)
    assert set(before) ^ set(after) == {"CUDA_PATH=/changed", "LD_LIBRARY_PATH=/mine", "LD_LIBRARY_PATH=/later:/mine"}
    assert not list(user.home.rglob("pwned"))


def test_without_the_hook_shell_gives_the_line_that_works(user, shell, two):
    line = user("shell", "12.8", code=2).finding("no-hook")["fix"].partition("run: ")[2]
    env = {"PATH": f"{user.program.parent}:/usr/bin:/bin"}
    assert user.run([shell, "-c", f"{line}; {VERSION}"], env=env).stdout == "V12.8.1\n"


def test_an_alias_of_our_name_does_not_break_start_up(user, install):
    user.write(".bashrc", "alias cudawizard='echo mine'\n")
    install("cuda==12.9")
    assert user.shell(f"cudawizard; {VERSION}").split() == ["mine", "V12.9.1"]


def test_uninstall_takes_fishs_file_and_its_folders_away(user, install):
    install("cuda==12.9", env={"SHELL": "/usr/bin/fish"})
    assert (user.home / ".config/fish/conf.d/cudawizard.fish").exists()
    user("uninstall", "--all")
    assert not (user.home / ".config").exists() and not user.data.exists()


def test_a_read_only_profile_is_a_warning_with_the_line(user, install_old):
    profile = user.write(".bashrc", "# managed\n", 0o444)
    fix = install_old("cuda==12.9").finding("profile-not-written")["fix"]
    assert profile.read_text() == "# managed\n"
    assert user.run(["bash", "-c", f"{fix.partition('yourself: ')[2]}\n{VERSION}"]).stdout == "V12.9.1\n"


def completed(user, shell, typed):
    """Types this and a tab into a real shell, and returns the words that the shell then has."""
    ours, theirs = pty.openpty()
    process = user.start(
        ["setsid", "-c", shell, "-i"], stdin=theirs, stdout=theirs, stderr=theirs, env={"TERM": "xterm"}
    )
    recorder = 'printf "%s\\n" "$*" >"$HOME/typed"; kill -KILL $PPID'
    user.write("bin/cudawizard", f'#!/bin/sh\n[ "$1" = complete ] && exec {user.program} "$@"\n{recorder}\n', 0o755)
    os.write(ours, f'export PATH="$HOME/bin:$PATH"\n{typed}\t\n'.encode())
    for _ in range(600):
        if select.select([ours], [], [], 0.1)[0]:
            os.read(ours, 1 << 16)
        if process.poll() is not None:
            break
    process.kill()
    return (user.home / "typed").read_text().split()


@pytest.mark.parametrize(
    "typed, words",
    [
        ("unin", "uninstall"),
        ("env cuda-12.8", "env cuda-12.8-cudnn-9.10"),
        ("plan --source runf", "plan --source runfile"),
        ("plan --modul", "plan --modulefiles"),
        ("plan tensorflow==2.13", "plan tensorflow==2.13."),
        ("plan -r requirem", "plan -r requirements.txt"),
    ],
)
def test_completions(user, shell, typed, words, install):
    user.write(".zshrc", "autoload -U compinit; compinit -u\n")
    user.write("requirements.txt", "")
    install("cuda==12.8", "cudnn==9.10")
    assert " ".join(completed(user, shell, f"cudawizard {typed}")).startswith(words)


def test_a_pin_serves_env_shell_and_exec_below_its_folder(user, two):
    (user.home / "project/src").mkdir(parents=True)
    script = f"cd project; cudawizard pin 12.8 >/dev/null; cd src; {VERSION}; cudawizard exec -- {VERSION}"
    script += f'; (eval "$(cudawizard env)"; {VERSION}); cudawizard shell >/dev/null; {VERSION}'
    script += f"; cd ..; cudawizard pin --remove >/dev/null; cudawizard exec -- {VERSION}"
    assert user.shell(script).split() == ["V12.9.1", "V12.8.1", "V12.8.1", "V12.8.1", "V12.9.1"]


@pytest.mark.parametrize(
    "contents", [b"12.8", b"\xef\xbb\xbf# ours\r\n cuda-12.8 # old\r\n", '"12.8"\n'.encode("utf-16")]
)
def test_a_pin_may_be_written_by_hand(user, two, contents):
    user.write(".cuda-version", contents)
    assert user("env")["variables"]["CUDA_HOME"] == str(two[0])


def test_a_pin_only_names_an_installed_toolkit(user, two):
    user.write("shipped/version.txt", "CUDA Version 11.8.0")
    for contents in ("./shipped", str(user.home / "shipped"), "11.8", "$(touch pwned)", "", "12.8\n12.9"):
        pin = user.write(".cuda-version", contents)
        assert str(pin) in user("env", code=2)["findings"][0]["message"]
    assert user("pin", "./shipped", code=2).ids == ["bad-pin"] and user("pin", "11.8", code=2).ids == [
        "unknown-toolkit"
    ]


def test_a_virtualenv_brings_its_toolkit_and_takes_it_away(user, shell, two):
    python = user.python()
    before = {path: path.read_bytes() for path in python.parent.glob("activate*")}
    assert user("use", "12.8", "--python", python)["changed"] and not user("use", "12.8", "--python", python)["changed"]
    enter = "source venv/bin/activate" + (".fish" if shell == "fish" else "")
    script = f"env; echo @@@; {enter}; {enter}; {VERSION}; command -v python; echo @@@; deactivate; env"
    outside, inside, again = environments(user.shell(script, shell))
    assert inside == [str(python), "V12.8.1"] and outside == again
    assert user("list").ours[0]["environments"] == [str(user.home / "venv")]
    user("uninstall", "12.8")
    assert {path: path.read_bytes() for path in before} == before and not (user.data / "ties").exists()


def test_a_switch_inside_a_virtualenv_outlasts_it(user, shell, two):
    user.python()
    enter = "source venv/bin/activate" + (".fish" if shell == "fish" else "")
    script = f"{enter}; cudawizard shell 12.8 >/dev/null; deactivate; printenv PATH"
    assert user.shell(script, shell) == f"{two[0]}/bin:/usr/bin:/bin"


def test_an_install_ties_its_python_and_a_replacement_keeps_the_tie(user, install):
    python = user.python()
    install("cuda==12.9", "cudnn==9.10", "--python", python, "--prefix", user.home / "cuda")
    install("cuda==12.8", "--prefix", user.home / "cuda")
    script = "set -eu; . venv/bin/activate; echo $CUDAWIZARD_ACTIVE ${CUDNN_ROOT-none}"
    assert user.run(["bash", "-c", script]).stdout == "cuda-12.8 none\n"
    user("use", "system", "--python", python)
    assert "cudawizard" not in (python.parent / "activate").read_text()


@pytest.mark.skipif(not (conda.CLIENT or "").endswith("micromamba"), reason="needs micromamba")
def test_a_conda_environment_brings_its_toolkit_and_takes_it_away(user, shell, two):
    user.write("env/conda-meta/history", "")
    user.write("env/bin/python", '#!/bin/sh\nexec /usr/bin/python3 "$@"\n', 0o755)
    before = set(user.home.glob("env/**/*"))
    user("use", "12.8", "--python", user.home / "env")
    hook = f"{conda.CLIENT} shell hook -s {shell}"
    script = f"{hook} | source" if shell == "fish" else f'eval "$({hook})"'
    script += f"; micromamba activate ./env; {VERSION}; micromamba deactivate; {VERSION}; printenv LD_LIBRARY_PATH"
    assert user.shell(script, shell).split() == ["V12.8.1", "V12.9.1", f"{two[1]}/lib64"]
    user("uninstall", "--all")
    assert set(user.home.glob("env/**/*")) == before


def test_github_lines_give_the_next_step_what_exec_would(user, two):
    first = dict(line.split("=", 1) for line in user.text("env", "12.8", "--shell", "github").stdout.splitlines())
    second = dict(line.split("=", 1) for line in user.text("env", "--shell", "github", env=first).stdout.splitlines())
    assert first["CUDNN_ROOT"] == str(two[0])
    assert (second["PATH"], second["CUDNN_ROOT"]) == (f"{two[1]}/bin:/usr/bin:/bin", "")


def test_python_code_warns_of_a_copy_that_is_loaded_already(user, two, tmp_path):
    stale = shutil.copy(two[0] / "lib64/libcudnn.so.9", tmp_path)
    script = f"""import ctypes, subprocess; ctypes.CDLL({stale!r})
exec(subprocess.check_output([{str(user.program)!r}, "env", "12.8", "--shell", "python"]))
print(open("/proc/self/maps").read(), subprocess.getoutput("nvcc --version"))"""
    result = user.run(["python3", "-c", script], stdin=subprocess.DEVNULL)
    assert stale in result.stderr and "Restart Python" in result.stderr
    assert "libcublas.so.12.8.1" in result.stdout and "V12.8.1" in result.stdout and "libcudnn_ops" not in result.stdout


def test_env_and_exec_write_nothing(user, two):
    before = snapshot(user.home, ignoring=())
    user("env")
    user.text("exec", "--", "true")
    assert snapshot(user.home, ignoring=()) == before


def test_a_new_shell_leaves_a_chosen_toolkit_that_is_gone(user, shell, two):
    script = f'cudawizard shell 12.8 >/dev/null; cudawizard uninstall -y 12.8 >/dev/null; {shell} -ic "{VERSION}"'
    assert user.shell(script, shell) == "V12.9.1"


def test_mistaken_commands_say_what_they_did_or_need(user, two):
    assert " -- nvcc" in user("exec", "12.8", "nvcc", "--version", code=2).finding("bad-arguments")["fix"]
    assert user("use", "12.8", "--python", "/usr/bin/python3").ids == ["not-tied"]
