"""Disks that are full, read-only or without links."""

import shlex

import pytest

from support.kills import PROFILE


def failing(user, calls, error, when="1+"):
    log = user.home.parent / "calls"
    return ["strace", "-fo", log, "-e", f"trace={calls}", "-e", f"inject={calls}:error={error}:when={when}"]


def assert_whole(user, *names):
    [toolkit] = user("list").ours
    assert toolkit["name"] in names and user("verify", code=None).checks["files"]["result"] == "passed"


@pytest.mark.parametrize("calls", ["mkdir", "rename", "symlink", "fdatasync", "syncfs"])
def test_an_exceeded_quota_at_any_step_leaves_a_whole_toolkit(user, install, calls):
    here = "--prefix", user.home / "cuda"
    codes = ""
    for when in (1, 2, 3, 5, 9):
        install("cuda==12.8", *here)
        answer = install("cuda==12.9", *here, wrapper=failing(user, calls, "EDQUOT", when), code=None)
        assert answer.code == 0 or (answer.code == 1 and "quota" in answer.finding("write-failed")["message"].lower())
        codes += str(answer.code)
        assert_whole(user, "cuda-12.8", "cuda-12.9")
    assert "1" in codes


@pytest.mark.parametrize("limit, steps", [("size", range(8, 1700, 64)), ("nr_inodes", range(3, 130, 5))])
def test_a_disk_that_fills_at_each_stage(user, where, namespace, limit, steps):
    """The disk grows after each failure, until the install gets through."""
    script = f"""mount -t tmpfs none "$HOME" && cd && printf %s "$1" >.bashrc && shift || exit
    for step in {" ".join(map(str, steps))} 9000; do
      mount -o remount,{limit}="$step"{"k" * (limit == "size")} "$HOME" 2>/dev/null || continue
      "$@" --ignore disk-space >/dev/null; code=$?
      echo "$code $(ls .local/share/cudawizard/toolkits 2>/dev/null | wc -l) $(head -2 .bashrc | cksum)"
      [ $code = 0 ] && [ $step = 9000 ] && "$1" repair 12.9
    done"""
    command = [*namespace("--mount"), "sh", "-c", script, "sh", PROFILE, user.program, "install", "cuda==12.9", *where]
    result = user.run(command)
    *rows, last = (line.split(" ", 2) for line in result.stdout.splitlines())
    assert last[2].startswith("whole") and len({row[2] for row in rows}) == 1
    codes = [row[0] for row in rows]
    assert (
        set(codes) == {"0", "1"} and codes.count("1") > 5 and result.stderr.count("[write-failed]") == codes.count("1")
    )


def test_a_read_only_home_can_be_used_and_not_changed(user, install, namespace):
    install("cuda==12.9")
    script = 'mount --bind -o ro "$HOME" "$HOME" && exec "$@"'
    locked = [*namespace("--mount"), "sh", "-c", script, "sh"]
    assert (
        user("list", wrapper=locked).ours
        and user("verify", wrapper=locked, code=None).checks["files"]["result"] == "passed"
    )
    assert "V12.9.1" in user.run([*locked, user.program, "exec", "--", "nvcc"]).stdout
    assert "CUDAWIZARD_HOME" in install("cuda==12.8", wrapper=locked, code=1).finding("write-failed")["fix"]


def test_without_hard_links_files_are_copied(user, install):
    prefix = install("cuda==12.9", wrapper=failing(user, "link", "EPERM")).prefix
    assert (prefix / "lib64/big.a").stat().st_nlink == 1
    assert_whole(user, "cuda-12.9")


def test_without_symbolic_links_nothing_is_downloaded(user, install, server):
    answer = install("cuda==12.9", wrapper=failing(user, "symlink", "EPERM"), code=1)
    assert "symbolic links" in answer.finding("write-failed")["fix"] and not server.requests


def session(user, namespace, where, script):
    """Runs a script in a mount namespace, in which `cw` is the program and `install` uses the stand-in site."""
    functions = f'cw() {{ "$0" "$@" >&2; }}; install() {{ cw install "$@" {shlex.join(map(str, where))}; }}\n'
    return user.run([*namespace("--mount"), "bash", "-ec", functions + script, user.program]).stdout


LEFT = "cd; find . ! -type d ! -name 'filler*' | sort; cat .bashrc"


@pytest.mark.parametrize(
    "steps",
    [
        "install cuda==12.9 --components standard,npp; test -f cuda/include/npp.h; cw uninstall --all",
        "install cuda==12.8 --prefix cuda; cuda/bin/nvcc | grep -q V12.8.1; cw uninstall 12.8; cw clean",
        "rm cuda/lib64/big.a; rm -r cuda/nvvm; cw repair; test -f cuda/nvvm/libdevice/*.bc; cw uninstall --all",
    ],
)
def test_a_toolkit_in_the_lower_layer_of_an_overlay(user, install, namespace, where, steps):
    user.write(".bashrc", PROFILE)
    user.write(install("cuda==12.9", "--prefix", "cuda").prefix / "bin/mine", "mine")
    script = f"""mkdir ../layers; mount -t tmpfs none ../layers; mkdir ../layers/{{upper,work}}
    mount -t overlay -o "lowerdir=$HOME,upperdir=../layers/upper,workdir=../layers/work,userxattr" none ~; cd
    {steps}; cw uninstall --all; {LEFT}"""
    assert session(user, namespace, where, script) == "./.bashrc\n./cuda/bin/mine\n" + PROFILE


@pytest.mark.parametrize(
    "fill", ["cat /dev/zero >filler", "for i in {1..900}; do touch filler$i; done 2>/dev/null"], ids=["bytes", "inodes"]
)
@pytest.mark.parametrize(
    "steps",
    [
        "cw uninstall --all",
        "cw uninstall 12.9; test ! -e .local/share/cudawizard/toolkits/cuda-12.9; cw uninstall 12.8",
        "cw repair; cw clean",
    ],
)
def test_a_full_disk_can_be_freed(user, namespace, where, fill, steps):
    script = f"""mount -t tmpfs -o size=8m,nr_inodes=900 none ~; cd; printf %s {shlex.quote(PROFILE)} >.bashrc
    install cuda==12.8 --modulefiles modules; install cuda==12.9
    {fill} || true; (echo more >more) && exit 1; rm -f more
    {steps}; cw uninstall --all; {LEFT}"""
    assert session(user, namespace, where, script) == "./.bashrc\n" + PROFILE


def test_a_full_disk_is_repaired_from_the_store_and_cleaned(user, namespace, where):
    script = """mount -t tmpfs -o size=8m none ~; cd; install cuda==12.8 --prefix cuda
    rm cuda/lib64/big.a cuda/lib64/libcudart.so; install cuda==12.9 --prefix other; rm -r other
    cat /dev/zero >filler || true
    cw repair 12.8; test -s cuda/lib64/big.a -a -s cuda/lib64/libcudart.so; cw clean; df --output=avail . | tail -1"""
    assert int(session(user, namespace, where, script)) > 500


def test_a_folder_that_cannot_be_changed_stops_a_removal_before_it_starts(user, install, namespace):
    prefix = install("cuda==12.9").prefix
    locked = [*namespace("--mount"), "sh", "-c", 'mount --bind -o ro "$0" "$0" && exec "$@"', prefix / "nvvm"]
    assert "Nothing was removed" in user("uninstall", "--all", wrapper=locked, code=1)["findings"][0]["message"]
    assert_whole(user, "cuda-12.9")
    assert "V12.9.1" in user.shell("nvcc")
