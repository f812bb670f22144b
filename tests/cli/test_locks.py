"""Locks, digests and mirrors."""

import hashlib
import json
import shutil

import pytest

from support.checks import assert_same_tree
from support.runfiles import old_cudnn
from support.server import Server
from support.user import AGREED, User, snapshot

BOTH = "cuda==12.9", "cudnn==9.10"


@pytest.fixture
def lock(user, site):
    def write(*arguments, **options):
        user("plan", *arguments, "--catalog", site.catalog, "--no-verify", *AGREED, "--lock", "lock.ini", **options)
        return user.home / "lock.ini"

    return write


@pytest.fixture
def other(tmp_path):
    return User(tmp_path / "other")


def files_below(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def test_a_lock_replays_to_the_same_tree_after_the_catalog_has_moved_on(user, other, site, server, install, lock):
    file, first = lock(*BOTH), install(*BOTH)
    site.cuda("12.9.2")
    site.cudnn("9.10.3.1", 12)
    shutil.copytree(site.catalog, other.data / "catalog")
    assert other("plan", *BOTH).toolkit["cuda"] == "12.9.2"

    again = other("--unattended", file, "--mirror", server.url)
    assert again.toolkit["digest"] == first.toolkit["digest"] and other("status")["digest"] == user("status")["digest"]
    assert_same_tree(first.prefix, again.prefix, except_for=lambda path: path.stem in ("activate", "toolkit", "files"))
    assert not other("--unattended", file, "--mirror", site.mirror)["changed"]
    assert not user("--unattended", file)["changed"]


def test_a_lock_needs_no_catalog_that_knows_its_release(other, site, lock):
    site.cuda("14.0.0")
    answer = other("--unattended", lock("cuda==14.0"), "--mirror", site.mirror)
    assert answer.toolkit["cuda"] == "14.0.0"
    assert other("verify", code=None).checks["files"]["result"] == "passed"


def test_a_lock_ignores_what_is_installed_where_it_is_made(user, site, install, lock):
    before = lock("cuda==12.9").read_text()
    extended = install("cuda==12.9", "--components", "standard,npp")
    assert lock("cuda==12.9").read_text() == before
    answer = user("--unattended", "lock.ini", "--mirror", site.mirror)
    assert "replaces-toolkit" in answer.ids and answer.prefix == extended.prefix
    assert not (answer.prefix / "include/npp.h").exists()


def test_a_lock_leaves_another_release_of_the_same_name_alone(user, site, install, lock):
    file = lock("cuda==12.9.1")
    site.cuda("12.9.0")
    install("cuda==12.9.0")
    assert user("--unattended", file, "--mirror", site.mirror).toolkit["name"] == "cuda-12.9.1"
    assert len(user("list").ours) == 2


def test_one_lock_fits_several_machines_and_says_where_it_does_not(user):
    old = user.machine("550.54.15", ["7.0"], gcc=["12.2.0"], name="old.json", glibc="2.31")
    new = user.machine("580.95.05", ["9.0"], gcc=["12.2.0"], name="new.json", glibc="2.39")
    made = user("plan", "cuda", *old, *new, "--lock", "lock.ini")
    replay = "--unattended", "lock.ini", "--dry-run"
    assert made.toolkit["cuda"] == "12.4.1" and not user.data.exists()
    for machine in (old, new):
        answer = user(*replay, *machine)
        assert answer.toolkit["downloads"] == made.toolkit["downloads"] and not answer.ids
    assert user(*replay, *user.machine("470.82.01"), code=3).ids == ["driver-too-old"]
    assert user(*replay, *user.machine("470.82.01"), "--ignore", "driver-too-old").toolkit
    assert user(*replay, *user.machine(platform="windows-x86_64"), code=3).ids == ["platform-unsupported"]
    unfit = user(*replay, *user.machine(gcc=["15.1.0"], glibc="2.41", gpus=["12.0"]))
    assert {"host-compiler-too-new", "glibc-clash", "gpu-unsupported"} <= set(unfit.ids)


def test_a_lock_holds_several_toolkits_with_their_patches(user):
    made = user("plan", "tensorflow==1.12", "tensorflow==2.13", *user.machine(), "--lock", "lock.ini")
    answer = user("plan", "--profile", "lock.ini", *user.machine())
    assert len(made["toolkits"]) == 2 and any("patches" in file["url"] for file in made.toolkit["downloads"])
    for key in ("name", "digest", "downloads", "for"):
        assert [each[key] for each in answer["toolkits"]] == [each[key] for each in made["toolkits"]]


def test_a_refusal_leaves_the_old_lock(user, lock):
    before = lock("cuda==12.9").read_text()
    assert lock("cuda==12.9", *user.machine("470.82.01"), code=3).read_text() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[: text.rindex("file = ")],
        lambda text: text[:-40],
        lambda text: text.replace('"ties_compiler":false', '"ties_compiler":true'),
        lambda text: text.replace('"path":"compute', '"path":"../compute'),
        lambda text: text.replace('"name":"libcublas"', '"name":"../../x"'),
        lambda text: text.replace("toolkit = ", "; "),
    ],
)
def test_a_damaged_lock_is_refused(user, site, lock, damage):
    user.write("bad.ini", damage(lock(*BOTH).read_text()))
    message = user("--unattended", "bad.ini", "--mirror", site.mirror, code=2).finding("bad-profile")["message"]
    assert "changed or cut short" in message and not user.data.exists()


def test_a_lock_survives_an_editor_and_knows_a_newer_format(user, lock):
    text, dry = lock(*BOTH).read_text(), "--dry-run"
    user.write("windows.ini", text.replace("\n", " \r\n").encode("utf-16"))
    assert user("--unattended", "windows.ini", dry) == user("--unattended", "lock.ini", dry)
    user.write("newer.ini", text.replace('"format":1', '"format":2'))
    assert "newer cudawizard" in user("--unattended", "newer.ini", dry, code=2)["findings"][0]["message"]


@pytest.mark.parametrize("option", [("--components", "full"), ("--source", "conda"), ("--host-compiler", "g++")])
def test_what_a_lock_decides_cannot_be_overridden(user, lock, option):
    assert "A lock decides" in user("--unattended", lock(*BOTH), *option, code=2).finding("bad-arguments")["message"]


def test_a_lock_of_format_1_keeps_its_digest(user):
    lines = ["linux-x86_64", "12.9.1", "base ", "compiler ", "library path 1, XLA 0", f"{'a' * 64} cudart  "]
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()
    toolkit = {"format": 1, "platform": "linux-x86_64", "source": "conda", "cuda": "12.9.1", "digest": digest}
    file = {"kind": "conda", "component": "cudart", "name": "x", "path": "linux-64/x.conda", "sha256": "a" * 64}
    user.write("lock.ini", f"[lock]\ntoolkit = {json.dumps(toolkit)}\nfile = {json.dumps(file)}\n")
    assert user("--unattended", "lock.ini", "--dry-run").toolkit["digest"] == digest


def test_the_digest_tells_machines_apart(user, install):
    seen = [user("status")["digest"]]
    for request in (["cuda==12.9"], ["cuda==12.9", "--components", "standard,npp"], ["cuda==12.8"]):
        install(*request)
        seen.append(user("status")["digest"])
    user("use", "12.9")
    assert len({*seen, user("status")["digest"]}) == 5


def test_a_dry_run_says_whether_a_run_would_change_anything(user, install):
    request = "cuda==12.9", "--modulefiles", "modules"
    prefix = user.data / "toolkits/cuda-12.9"
    for upset in (
        lambda: None,
        (prefix / "lib64/big.a").unlink,
        (user.home / ".bashrc").unlink,
        (user.data / "env.sh").unlink,
        (user.home / "modules/cuda/12.9.1").unlink,
        lambda: user("use", "system"),
    ):
        upset()
        before = snapshot(user.home, ignoring=())
        assert install(*request, "--dry-run")["would_change"] and snapshot(user.home, ignoring=()) == before
        assert install(*request)["changed"]
        assert not install(*request, "--dry-run")["would_change"]


def test_a_mirror_holds_exactly_the_lock_and_serves_an_offline_machine(user, other, server, install, lock):
    install(*BOTH)
    file, stick = lock(*BOTH), user.home / "stick"
    answer = user("mirror", "--profile", file, "--mirror", server.url, "--to", stick, "--lock", stick / "lock.ini")
    pinned = [json.loads(line[7:])["path"] for line in file.read_text().splitlines() if line.startswith("file = ")]
    assert answer["changed"] and files_below(stick) == sorted([*pinned, "lock.ini"])

    stick, server.requests = stick.rename(other.home / "mounted elsewhere"), []
    prefix = other("--unattended", stick / "lock.ini").prefix
    assert other("status")["digest"] == answer["digest"]
    with Server(stick) as plain:
        for mirror in ((), ("--mirror", plain.url)):
            (prefix / "lib64/big.a").chmod(0o644)
            (prefix / "lib64/big.a").write_bytes(b"damaged")
            assert other("repair", "12.9", *mirror)["download_bytes"] > 0
        assert len(plain.requests) == 1 and not server.requests


def test_a_mirror_resumes_and_mends_and_fetches_nothing_twice(user, site, server):
    command = "mirror", *BOTH, "--catalog", site.catalog, "--mirror", server.url, "--source", "archives", "--to", "m"
    half = site.cublas.read_bytes()[:200_000]
    server.fault = lambda request: (
        "libcublas" in request.path and (request.answer(403) if request.offset else request.answer(200, half))
    )
    user(*command, code=1)
    copy = user.home / "m" / site.cublas.relative_to(site.mirror)
    assert not copy.exists()
    server.fault, server.requests = None, []
    user(*command)
    assert server.offsets("libcublas") == [200_000] and copy.read_bytes() == site.cublas.read_bytes()
    assert not user(*command)["changed"]
    copy.write_bytes(half)
    assert [file["name"] for file in user(*command).toolkit["downloads"]] == ["libcublas"]
    assert copy.read_bytes() == site.cublas.read_bytes() and not user.data.exists()


def test_a_mirror_serves_any_platform(user, site):
    site.platform = "windows-x86_64"
    wanted = [
        site.put("cuda", "12.9.1", name, b"PK" + name.encode(), ending="zip") for name in ("cuda_nvcc", "cuda_cudart")
    ]
    request = "cuda==12.9", "--catalog", site.catalog, "--mirror", site.mirror
    user("mirror", *request, "--platform", "windows-x86_64", "--to", "m", "--lock", "windows.ini")
    user("mirror", "--profile", "windows.ini", "--to", "copy")
    assert files_below(user.home / "copy") == sorted(str(path.relative_to(site.mirror)) for path in wanted)
    assert user("mirror", *request, "--platform", "amiga", "--to", "m", code=2).ids == ["bad-value"]
    assert user("mirror", *request, code=2).ids == ["bad-arguments"]


def test_a_users_own_file_travels_with_the_mirror(user, other, site, lock):
    own = user.write("cudnn.tgz", old_cudnn("8.9.7"))
    user("mirror", "--profile", lock("cuda==12.9", "--cudnn-file", own), "--mirror", site.mirror, "--to", "m")
    own.unlink()
    assert other("--unattended", user.home / "lock.ini", "--mirror", user.home / "m").toolkit["cudnn"] == "8.9.7"


@pytest.mark.parametrize("command", [("plan",), ("mirror", "--to", "usb")])
def test_a_lock_replaces_no_other_file(user, where, command):
    profile = user.write("profile.ini", "cuda = 12.9\n")
    for name in ("profile.ini", "."):
        assert user(*command, "--profile", profile, *where, "--lock", name, code=2).ids == ["not-a-lock"]
    assert profile.read_text() == "cuda = 12.9\n" and not (user.home / "usb").exists()


def test_a_lock_does_not_show_defaults_that_it_overrides(lock):
    head = lock("cuda==12.9", "--components", "compiler", "--source", "archives").read_text().split("[lock]")[0]
    assert "accept_license" in head and "components" not in head and "source" not in head
