"""A default toolkit beside a framework that brings its own CUDA."""

import shutil

import pytest

from support.site import library

LOADED = """import ctypes, os, sys
ctypes.CDLL(next(path for path in sys.path if path.endswith("site-packages")) + "/torch/lib/libtorch.so")
ctypes.CDLL("libcudart.so.12")
print(*sorted({line.split()[-1] for line in open("/proc/self/maps") if "libcu" in line}))
print(os.environ["LD_LIBRARY_PATH"], sys.argv[1:], sys.stdin.read())
"""


@pytest.fixture
def python(user, install):
    """Made after the install, with a library that finds the wheel's cuBLAS by RUNPATH as NVIDIA's do."""
    install("cuda==12.9")
    cublas, _ = library("libcublas.so.12", "12.4")["lib/libcublas.so.12.4"]
    python = user.python(files={"nvidia/cublas/lib/libcublas.so.12": cublas, "torch/lib/empty.c": ""})
    linking = "-Wl,--no-as-needed,--enable-new-dtags,-rpath,$ORIGIN/../../nvidia/cublas/lib"
    inputs = user.site / "torch/lib/empty.c", user.site / "nvidia/cublas/lib/libcublas.so.12"
    user.run(["gcc", "-shared", linking, *inputs, "-o", user.site / "torch/lib/libtorch.so"])
    user.write("loaded.py", LOADED)
    return python


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_a_wheel_gets_its_own_libraries_and_the_toolkit_fills_the_gaps(user, python, shell):
    user("use", "12.9", env={"SHELL": shutil.which(shell)})
    ours = user.data / "toolkits/cuda-12.9"
    files, rest = user.shell(f"echo typed | {python} loaded.py 'a b' ''", shell).splitlines()
    assert set(files.split()) == {
        str(user.site / "nvidia/cublas/lib/libcublas.so.12"),
        str((ours / "lib64/libcudart.so.12").resolve()),
    }
    assert rest == f"{ours}/lib64 ['a b', ''] typed"


def test_the_doctor_knows_when_the_wheels_come_first(user, python):
    doctor = f"{user.program} doctor --python {python}"
    assert "wheel-shadowed" not in user.shell(f"{doctor}; true")
    assert "wheel-shadowed" in user.shell(f"PYTHONPATH= {doctor}; true")


def test_a_later_line_that_takes_the_hook_away_is_named(user, python):
    user.write(".bashrc", (user.home / ".bashrc").read_text() + "export PYTHONPATH=~/code\n")
    assert "line 2" in user("use", "12.9").finding("wheels-unprotected")["fix"]


def test_the_users_own_sitecustomize_still_runs_and_nothing_is_left(user, python):
    user.write("mine/sitecustomize.py", "print('mine')")
    script = f"{python} -c 'import sys; print([path for path in sys.path if \"cudawizard\" in path])'"
    assert user.shell(script, env={"PYTHONPATH": user.home / "mine"}) == "mine\n[]"
    user("uninstall", "--all")
    assert not user.data.exists()
