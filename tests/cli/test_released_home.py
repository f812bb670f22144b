"""What release 0.1.0 stored opens whole. A change of any format needs a migration that passes these."""

import json
import subprocess

import pytest

from support.released_home import PLACE
from support.user import AGREED, ROOT, User, contents

OLD, NEW = "cuda-12.8-cudnn-9.10", "cuda-12.9-cudnn-9.10"
BASHRC = "# mine\ncase $- in *i*) ;; *) return ;; esac\nalias l=ls"


class Returning(User):
    """Has the released home. With `start_of_command`, it lies at the place where it was made."""

    def __init__(self, folder, start_of_command=None):
        super().__init__(folder)
        subprocess.run(["tar", "-xf", ROOT / "tests/data/home-0.1.0.tar.xz", "-C", folder], check=True)
        self.seen, self.wrapper = PLACE if start_of_command else folder, []
        if start_of_command:
            mounts = f'mount -t tmpfs none {PLACE.parent} && mkdir {PLACE} && mount --bind "$0" {PLACE}'
            self.wrapper = [*start_of_command, "sh", "-c", f'{mounts} && cd "$HOME" && exec "$@"', folder]
        self.env["HOME"] = self.seen / "home"
        self.where = "--catalog", self.seen / "catalog", "--mirror", self.seen / "mirror", "--no-verify", *AGREED

    def start(self, command, **options):
        return super().start([*self.wrapper, *command], **options)


@pytest.fixture(params=["in its place", "moved"])
def returning(request, tmp_path, namespace):
    if request.param == "in its place":
        return Returning(tmp_path, namespace("--mount"))
    user = Returning(tmp_path)
    assert "home-moved" in user("list").ids
    assert user("repair")["download_bytes"] == 0
    return user


def test_it_is_listed_used_and_verified(returning):
    user, then = returning, json.loads((returning.home / "status.json").read_text())
    before, now = contents(user.home), user("status")
    # Later releases may add fields.
    known = [{key: each[key] for key in then["toolkits"][0]} for each in now["toolkits"]]
    for key in ("default", "digest", "toolkits", "findings"):
        assert (known if key == "toolkits" else now[key]) == json.loads(
            json.dumps(then[key]).replace(str(PLACE), str(user.seen))
        )
    assert "V12.9.1" in user.shell("nvcc") and "V12.8.1" in user.text("exec", "--", "nvcc").stdout
    assert user.shell(". venv/bin/activate; nvcc; deactivate; nvcc").count("V12.8.1") == 1
    for name in (OLD, NEW):
        assert user("verify", name, code=None).checks["files"]["result"] == "passed"
    assert contents(user.home) == before
    user("use", OLD)
    assert user.nvcc_in_each_shell() == ["12.8.1"] * 3


def test_its_lock_replays_and_it_is_extended(returning):
    user = returning
    replayed = user("--unattended", "lock.ini", "--mirror", user.seen / "mirror")
    assert (replayed.toolkit["name"], replayed["download_bytes"], len(user("list").ours)) == (NEW, 0, 2)
    extended = user("install", "cuda==12.8", "cudnn==9.10", "--components", "standard,npp", *user.where)
    assert [file["name"] for file in extended.toolkit["downloads"]] == ["libnpp"]
    assert (user.home / "cuda/include/npp.h").exists() and (user.home / "cuda/include/mine.h").read_text() == "mine"
    assert user("list").ours[0]["environments"] == [str(user.seen / "home/venv")]
    assert str(user.seen / "home/cuda") in (user.home / "modules/cuda/12.8.1").read_text()


def test_repair_ends_the_sharing_of_files(returning):
    returning("repair")
    one, other = (
        prefix / "lib64/libcudnn.so.9" for prefix in (returning.home / "cuda", returning.data / "toolkits" / NEW)
    )
    assert one.read_bytes() == other.read_bytes() and not one.samefile(other)
    assert not returning("repair")["changed"]


def test_it_is_uninstalled_and_only_the_users_files_stay(returning):
    user = returning
    assert user("clean")["freed_bytes"] == len("the start of a download")
    user("uninstall", OLD)
    user("uninstall", "--all")
    left = {str(path.relative_to(user.home)): held for path, (held, *_) in contents(user.home).items()}
    assert set(left) == {
        ".bashrc",
        ".profile",
        ".cuda-version",
        "lock.ini",
        "status.json",
        "cuda/targets/x86_64-linux/include/mine.h",
    } | {f"venv/{name}" for name in ("pyvenv.cfg", "bin/activate", "bin/python")}
    assert (left[".bashrc"], left[".profile"]) == (BASHRC.encode(), b"# mine too\n")
    assert b"cudawizard" not in left["venv/bin/activate"]


def test_a_copy_of_it_acts_only_on_itself(tmp_path, namespace):
    user = Returning(tmp_path, namespace("--mount"))
    subprocess.run(["cp", "-a", user.data, tmp_path / "copy"], check=True)
    before = contents(user.home)
    assert user("uninstall", "--all", env={"CUDAWIZARD_HOME": PLACE / "copy"})["removed"] == [NEW]
    assert contents(user.home) == before and not (tmp_path / "copy").exists()
