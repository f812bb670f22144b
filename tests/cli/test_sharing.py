"""Toolkits of others, of all users, and as modules."""

import os

import pytest

from support.modules import SYSTEMS, module_shell
from support.runfiles import foreign_toolkit
from support.site import tar_bytes
from support.user import snapshot

AWKWARD = 'it\'s a "$(touch pwned)" `x` [exit] {a café'
STATE = "env | grep -Ev '^(_|LMOD|MODULE|LOADEDMODULES)' | sort"


def test_anothers_toolkit_is_listed_used_and_never_changed(user, sandbox):
    folder = foreign_toolkit(sandbox / "/usr/local/cuda-11.0", "11.0.3", "8.0.4.30")
    (sandbox / "/usr/local/cuda").symlink_to("cuda-11.0")
    before, inside = snapshot(folder), {"wrapper": sandbox.wrapper()}
    [listed] = user("list", **inside)["toolkits"]
    assert [listed[key] for key in ("name", "cudnn", "prefix")] == ["external-11.0", "8.0.4", "/usr/local/cuda-11.0"]
    user("use", "11.0", **inside)
    assert user("list", **inside).toolkit["default"] and user("status", **inside)["default"] == "external-11.0"
    for command in (["bash", "-ic", "nvcc --version"], [user.program, "exec", "external-11.0", "--", "nvcc"]):
        assert "V11.0.3" in user.run([*sandbox.wrapper(), *command], start_new_session=True).stdout
    checks = user("verify", code=None, **inside).checks
    assert [checks[id]["result"] for id in ("files", "libraries", "nvcc")] == ["skipped", "passed", "passed"]
    for command in ("uninstall", "repair"):
        assert user(command, "11.0", code=2, **inside).ids == ["not-ours"]
    user("uninstall", "--all", **inside)
    assert snapshot(folder) == before and not (user.home / ".bashrc").exists()


def test_anothers_toolkit_without_its_cublas_fails(user):
    folder = foreign_toolkit(user.home / "cuda", "10.2.89")
    for path in folder.glob("lib64/libcublas*"):
        path.unlink()
    assert "libcublas.so.10" in user("verify", folder, code=4).checks["libraries"]["detail"]


def test_a_base_gets_a_newer_cudnn_and_shows_none_of_its_old_one(user, site, install):
    base = foreign_toolkit(user.home / "cuda", "11.8.0", "8.0.4.30")
    (base / "lib64/libcudnn_old.so.8").write_text("")
    before = snapshot(base)
    site.cudnn("8.9.7.29", 11)
    answer = install("cudnn==8.9", "--base", base)
    assert [file["name"] for file in answer.toolkit["downloads"]] == ["cudnn"]
    assert {path.resolve().name.partition(".so.")[2] for path in answer.prefix.glob("lib64/libcudnn*")} == {"8.9.7"}
    assert (answer.prefix / "lib64/libcublas.so").resolve().is_relative_to(base)
    assert user("verify", code=None).checks["libraries"]["result"] == "passed" and "V11.8.0" in user.shell("nvcc")
    assert not install("cudnn==8.9", "--base", base)["changed"]
    user("uninstall", "--all")
    assert snapshot(base) == before and install("cudnn", "--base", user.home, code=2).ids == ["bad-base"]


def test_system_serves_every_user_whatever_the_umask(user, install_old, sandbox):
    del user.env["CUDAWIZARD_SYSTEM_HOME"]
    install_old("cuda==12.9", "cudnn==9.10", "--system", "--modulefiles", "/opt/modules", root=True, setup="umask 077")
    made = [path for place in ("/opt", "/etc/profile.d") for path in (sandbox / place).rglob("*")]
    assert not [path for path in made if not path.stat().st_mode & (0o001 if path.is_dir() else 0o004)]
    assert not list(user.home.iterdir())

    other = sandbox.wrapper(setup="mount -o remount,bind,ro /opt")
    assert [(each["name"], each["owner"]) for each in user("list", wrapper=other)["toolkits"]] == [
        ("cuda-12.9-cudnn-9.10", "all-users")
    ]
    for command in (["bash", "-lc", "nvcc"], [user.program, "exec", "--", "nvcc"]):
        assert "V12.9.1" in user.run([*other, *command]).stdout
    user("use", "12.9", wrapper=other)
    assert "V12.9.1" in user.run([*other, "bash", "-ic", "nvcc"], start_new_session=True).stdout
    assert "--system" in user("uninstall", "12.9", wrapper=other, code=2).finding("not-ours")["fix"]
    assert user("uninstall", "12.9", "--system", wrapper=other, code=1).ids == ["needs-root"]

    user("uninstall", "--all", "--system", wrapper=sandbox.wrapper(root=True))
    assert not snapshot(sandbox / "/opt") and not snapshot(sandbox / "/etc")


@pytest.fixture(params=SYSTEMS)
def module(request, user):
    return module_shell(user, request.param, user.home / "modules")


def test_cudnn_selects_the_toolkit_that_has_it_for_the_loaded_cuda(user, site, install, module):
    site.cudnn("8.9.7.29", 12)
    old = install("cuda==12.9", "cudnn==8.9", "--modulefiles", "modules").prefix
    new = install("cuda==12.9", "cudnn==9.10").prefix
    other = install("cuda==12.8", "cudnn==9.10").prefix
    show = 'echo "$CUDA_HOME $CUDNN_ROOT ${LD_LIBRARY_PATH%%:*} $(command -v nvcc)"'
    for names, prefix in [
        ("cuda/12.9.1 cudnn/8.9", old),
        ("cuda/12.9.1 cudnn/9.10.2.21", new),
        ("cuda/12.8.1 cudnn/9.10", other),
    ]:
        assert (
            module(f"module load {names} && {show}").stdout == f"{prefix} {prefix} {prefix}/lib64 {prefix}/bin/nvcc\n"
        )
    refusal = module("module load cuda/12.8.1; module load cudnn/8.9", code=1)
    assert "cuda/12.9.1" in refusal.stderr
    swapped = module(f"module load cuda/12.9.1 cudnn/9.10; module swap cudnn cudnn/8.9; {show}; echo $PATH")
    assert swapped.stdout.startswith(f"{old} {old}") and str(new) not in swapped.stdout
    for leaving in ("purge", "unload cudnn cuda", "unload cuda cudnn"):
        script = (
            f"export CUDA_HOME=/site; {STATE}; echo ===; module load cuda/12.9.1 cudnn/9.10; module {leaving}; {STATE}"
        )
        before, after = module(script).stdout.split("===\n")
        assert before == after


def test_a_frameworks_module_loads_all_and_paths_stay_text(user, site, install, module, request):
    site.cuda("11.8.0")
    site.cudnn("8.6.0.163", 11)
    nccl = {
        "top/include/nccl.h": b"#define NCCL_MAJOR 2\n#define NCCL_MINOR 16\n#define NCCL_PATCH 5\n",
        "top/lib/libnccl.so.2": b"",
    }
    wanted = "tensorflow==2.13.0", "--nccl-file", user.write("nccl.txz", tar_bytes(nccl)), "--modulefiles", "modules"
    prefix = install(*wanted, "--prefix", user.home / AWKWARD).prefix
    script = 'module load tensorflow/2.13.0; printenv CUDA_HOME LOADEDMODULES; nvcc; echo "$XLA_FLAGS"'
    home, loaded, nvcc, flags = module(script).stdout.splitlines()
    assert home == str(prefix) and "V11.8.0" in nvcc
    flag = user("env")["variables"]["XLA_FLAGS"]
    assert flags in (flag, f"{flag} {flag} {flag}")
    assert loaded == "cuda/11.8.0:cudnn/8.6.0.163:nccl/2.16.5:tensorflow/2.13.0" and not list(user.home.rglob("pwned"))
    library_path = module('module load cuda/11.8.0; echo "$LD_LIBRARY_PATH"')
    is_lmod = "lmod" in request.node.callspec.id
    assert library_path.stdout == ("\n" if is_lmod else f"{prefix}/lib64\n")
    assert ("Lmod would run" in library_path.stderr) == is_lmod


def test_modulefiles_follow_what_is_installed_and_spare_the_sites_own(user, install):
    theirs = user.write("modules/cuda/12.8.1", "#%Module\n")
    install("cuda==12.9", "cudnn==9.10", "--modulefiles", "modules")
    assert not install("cuda==12.9", "cudnn==9.10", "--modulefiles", "modules")["changed"]
    assert str(theirs) in install("cuda==12.8").finding("modulefile-not-written")["message"]
    user("uninstall", "12.9")
    assert os.listdir(user.home / "modules") == ["cuda"] and os.listdir(theirs.parent) == ["12.8.1"]
    user("uninstall", "--all")
    assert theirs.read_text() == "#%Module\n"


def test_a_module_covers_the_shells_default_and_keeps_the_shell_to_itself(user, site, install, module):
    site.cuda("11.8.0")
    site.cudnn("8.6.0.163", 11)
    plain = install("cuda==12.9", "--modulefiles", "modules").prefix
    install("tensorflow==2.13.0")
    start = f'. "{user.data}/env.sh"; {STATE}; echo ===; module load cuda/12.9.1; '
    script = f'{start} echo "$CUDNN_ROOT $CUDA_ROOT ${{XLA_FLAGS##*=}}"; echo ===; module purge; {STATE}'
    before, shown, after = module(script).stdout.split("===\n")
    assert shown.split() == [str(plain)] * 3 and before == after
    assert "The module cuda/12.9.1" in module(start + "cudawizard shell 11.8", code=2).stderr


def test_a_base_that_is_gone_is_named(user, site, install):
    base = foreign_toolkit(user.home / "cuda", "11.8.0", "8.0.4.30")
    site.cudnn("8.9.7.29", 11)
    name = install("cudnn==8.9", "--base", base).toolkit["name"]
    base.rename(user.home / "moved")
    assert str(base) in user("list").finding("base-missing")["message"]
    assert str(base) in user("verify", code=4).checks["files"]["detail"]
    assert "base-missing" in user("repair", name, code=1).ids
    (user.home / "moved").rename(base)
    assert user("verify", code=None).checks["files"]["result"] == "passed"


def test_a_default_given_by_folder_answers_to_its_listed_name(user):
    user("use", foreign_toolkit(user.home / "cuda", "11.8.0"))
    assert "V11.8.0" in user.text("exec", user("status")["default"], "--", "nvcc").stdout
