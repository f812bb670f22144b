import pytest

SHELLS = {"bash": ".bashrc", "zsh": ".zshrc"}
AWKWARD = 'it\'s a "$(touch pwned)" `x` [*] place'


def variables(user, script, shell="bash", **options):
    output = user.run([shell, "-c", f"set -eu; {script}; env -0"], **options).stdout
    pairs = dict(pair.split("=", 1) for pair in output.split("\0") if pair)
    return {name: value for name, value in pairs.items() if name not in ("_", "SHLVL", "PWD", "OLDPWD", "LOGNAME")}


@pytest.mark.parametrize("shell", SHELLS)
def test_a_new_shell_gets_the_default(user, install, shell):
    user.env["SHELL"] = f"/bin/{shell}"
    install("cuda==12.8")
    prefix = install("cuda==12.9").prefix
    assert len((user.home / SHELLS[shell]).read_text().splitlines()) == 1
    assert user.shell("nvcc --version; echo $CUDA_HOME $LD_LIBRARY_PATH", shell).endswith(
        f"V12.9.1\n{prefix} {prefix}/lib64"
    )
    user("use", "12.8")
    assert "V12.8.1" in user.shell("nvcc --version", shell)
    user("use", "system")
    assert user.shell("echo ${CUDA_HOME-none}", shell) == "none"


@pytest.mark.parametrize("before", [None, b"", b"alias l=ls\n", b"# no newline", b"# caf\xe9\r\n\n\n"])
def test_uninstall_leaves_the_profile_byte_for_byte(user, install, before):
    profile = user.home / ".bashrc" if before is None else user.write(".bashrc", before, 0o600)
    install("cuda==12.9")
    assert "V12.9.1" in user.shell("nvcc --version")
    user("uninstall", "--all")
    assert not user.data.exists()
    if before is None:
        assert not profile.exists()
    else:
        assert (profile.read_bytes(), profile.stat().st_mode & 0o777) == (before, 0o600)


def test_a_linked_profile_stays_a_link_and_later_lines_stay(user, install):
    real = user.write("dotfiles/bashrc", "first")
    (user.home / ".bashrc").symlink_to(real)
    install("cuda==12.9")
    real.write_text(real.read_text() + "last\n")
    user("uninstall", "cuda-12.9")
    assert (user.home / ".bashrc").is_symlink() and real.read_text() == "first\nlast\n"


def test_a_login_profile_that_skips_bashrc_gets_the_line_too(user, install):
    user.write(".bash_profile", "# . ~/.bashrc\n")
    install("cuda==12.9")
    assert "V12.9.1" in user.run(["bash", "-lc", "nvcc --version"]).stdout


def test_no_modify_path_leaves_profiles_alone(user, install):
    install("cuda==12.9", "--no-modify-path")
    assert [path.name for path in user.home.iterdir()] == [".local"]


@pytest.mark.parametrize("shell", ["bash", "zsh", "dash"])
def test_switching_leaves_no_residue_and_paths_stay_text(user, install, shell):
    odd = install("cuda==12.9", "--prefix", user.home / AWKWARD).prefix
    install("cuda==12.8")
    env = {"CUDA_HOME": "/usr/local/cuda", "LD_LIBRARY_PATH": "/mine", "ODD": odd, "CW": user.program}
    switches = '. "$ODD/activate.sh"; eval "$($CW env 12.8)"; PATH=/later:$PATH; . "$ODD/activate.sh"'
    active = variables(user, switches, shell, env=env)
    assert active["PATH"] == f"{odd}/bin:/later:/usr/bin:/bin"
    assert (active["LD_LIBRARY_PATH"], active["CUDA_HOME"]) == (f"{odd}/lib64:/mine", str(odd))

    after = variables(user, switches + '; eval "$($CW env system)"', shell, env=env)
    after = {name: value for name, value in after.items() if "CHOSEN" not in name}
    assert after == variables(user, "PATH=/later:$PATH", shell, env=env)
    assert not list(user.home.rglob("pwned"))


def test_exec_and_the_shell_code_agree(user, install):
    install("cuda==12.8", "cudnn==9.10")
    install("cuda==12.9")
    env = {"LD_LIBRARY_PATH": ":/a::/b:", "CUDA_HOME": "", "CW": user.program}
    first = 'eval "$($CW env 12.8)"; CUDA_PATH=/changed'
    by_code = variables(user, first + '; eval "$($CW env 12.9)"', env=env)
    assert by_code == variables(user, first + "; exec $CW exec 12.9 -- env -0", env=env)
    assert by_code["LD_LIBRARY_PATH"].endswith("cuda-12.9/lib64:/a:/b") and "CUDNN_ROOT" not in by_code


def test_exec_passes_everything_through(user, install):
    install("cuda==12.8")
    install("cuda==12.9")
    assert (
        user.text("exec", "--", "sh", "-c", 'echo "$@"; exit 7', "sh", "--json", "--", code=7).stdout == "--json --\n"
    )
    assert "V12.8.1" in user.text("exec", "12.8", "--", "bash", "-ic", "nvcc --version", start_new_session=True).stdout
    user.text("exec", "--", "no-such-command", code=127)
    assert user("use", "12", code=2).ids == ["ambiguous-toolkit"] and user("env", "11", code=2).ids == [
        "unknown-toolkit"
    ]


def test_start_up_needs_no_program(user, install):
    install("cuda==12.9")
    result = user.run(["/bin/bash", "-c", 'set -eu; . ~/.bashrc; echo "$CUDAWIZARD_ACTIVE"'], env={"PATH": "/nowhere"})
    assert (result.stdout, result.stderr) == ("cuda-12.9\n", "")


def test_a_wheel_with_its_own_cuda_gets_no_library_path(user, install):
    assert "library-path-left-out" in install("torch==2.8.0+cu129").ids
    assert user.shell("echo ${LD_LIBRARY_PATH-none} $CUDAWIZARD_ACTIVE") == "none cuda-12.9"
    install("torch==2.8.0+cu129", "--library-path", "on")
    assert user.text("exec", "pytorch", "--", "printenv", "LD_LIBRARY_PATH").stdout.endswith("/lib64\n")


def test_a_wheel_in_the_users_python_keeps_library_path_out_of_new_shells(user, install):
    python = user.python(files={"nvidia/cublas/lib/libcublas.so.12": ""})
    finding = install("cuda==12.9", env={"PATH": f"{python.parent}:/usr/bin:/bin"}).finding("library-path-left-out")
    assert "cudawizard exec cuda-12.9 --" in finding["fix"]
    assert user.shell("echo ${LD_LIBRARY_PATH-none}") == "none"
    assert "lib64" in user.text("exec", "--", "printenv", "LD_LIBRARY_PATH").stdout


def test_xla_is_told_where_libdevice_is(user, site, install):
    site.cuda("11.8.0")
    site.cudnn("8.6.0.163", 11)
    prefix = install("tensorflow==2.13", "--components", "runtime").prefix
    assert (prefix / "nvvm/libdevice/libdevice.10.bc").exists()
    assert user.shell("echo $XLA_FLAGS", env={"XLA_FLAGS": "--mine=1"}) == f"--xla_gpu_cuda_data_dir={prefix} --mine=1"


def test_our_line_counts_when_indented_and_not_when_commented_out(user, install):
    install("cuda==12.9")
    line = (user.home / ".bashrc").read_text()
    profile = user.write(".bashrc", f"# {line}")
    assert install("cuda==12.9")["changed"] and profile.read_text() == f"# {line}{line}"
    profile.write_text(f"first\n  {line}")
    user("uninstall", "--all")
    assert profile.read_text() == "first\n"


def test_a_login_shell_gets_the_toolkit_in_an_empty_home(user, install):
    install("cuda==12.9")
    assert user.run(["bash", "-lc", "echo $CUDAWIZARD_ACTIVE"]).stdout == "cuda-12.9\n"
    user("uninstall", "--all")
    assert not (user.home / ".profile").exists()


@pytest.mark.parametrize("shell", ["bash", "fish"])
def test_new_shells_find_a_home_that_was_chosen_once(user, install, shell):
    install("cuda==12.9", env={"CUDAWIZARD_HOME": user.home / "it's $big", "SHELL": shell})
    assert "cuda-12.9" in user.shell("cudawizard list", shell)
    assert user.shell("echo $CUDAWIZARD_HOME", shell, env={"CUDAWIZARD_HOME": "/other"}).endswith("/other")


def test_removing_this_shells_toolkit_says_to_open_another(user, install):
    install("cuda==12.8")
    install("cuda==12.9")
    assert "open a new one" not in user.shell("cudawizard uninstall 12.8")
    assert "open a new one" in user.shell("cudawizard uninstall 12.9")
