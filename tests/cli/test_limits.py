"""Input far beyond real sizes is refused, within a cap on processor time and memory."""

import gzip
import tarfile

import pytest

from support.site import Link, tar_bytes
from support.user import BUILD


@pytest.fixture
def capped(user):
    # ASan reserves terabytes of addresses, and has a cap of its own.
    user.env["ASAN_OPTIONS"] += ":hard_rss_limit_mb=900"
    memory = [] if BUILD.name == "sanitized" else ["--data=400000000"]
    return ["prlimit", "--cpu=60", *memory]


def header(name, size=0, type=tarfile.REGTYPE):
    info = tarfile.TarInfo(name)
    info.size, info.type = size, type
    return info.tobuf(tarfile.USTAR_FORMAT)


@pytest.mark.parametrize(
    "make",
    [
        lambda: header("top/huge", 7 << 30),
        lambda: header("top", type=tarfile.DIRTYPE) * 100_001,
        lambda: header("comment", type=tarfile.XGLTYPE) * 1000 + bytes(1024),
        lambda: tar_bytes({"top/" + "a/" * 3000 + "b": b""}, ""),
        lambda: tar_bytes({f"top/{number}": Link("x" * 4000) for number in range(6000)}, ""),
        lambda: tar_bytes({"top/a": b""}, "") + bytes(40 << 20),
    ],
    ids=["size", "entries", "headers", "depth", "names", "padding"],
)
def test_archives(user, site, install, capped, make):
    site.put("cuda", "12.9.1", "libcufft", gzip.compress(make(), 1), ending="tgz")
    message = install("cuda==12.9", wrapper=capped, code=1).finding("bad-archive")["message"]
    assert "far more" in message or "corrupt" in message


@pytest.mark.parametrize(
    "name, make, reason",
    [
        ("p.ini", lambda: "; x\n" * 80_000, "larger than"),
        ("p.ini", lambda: "ignore = disk-space\n" * 3000, "far more"),
        ("r.txt", lambda: "numpy\n" * 1_000_000, "larger than"),
        ("r.txt", lambda: "\n" * 3_000_000, "far more"),
        ("r.txt", lambda: "a" * 3_000_000, "far more"),
        ("r.txt", lambda: "".join(f"torch!=1.{number}\n" for number in range(50_000)), "far more"),
        ("r.txt", lambda: "torch; " + "(" * 1900, "marker"),
        ("c/cuda/redistrib_12.9.1.json", lambda: '{"a":' * 500_000, "nested"),
        ("c/cuda/redistrib_12.9.1.json", lambda: " " * 5_000_000, "larger than"),
        (".cuda-version", lambda: "#" * 100_000, "larger than"),
    ],
)
def test_text_files(user, capped, name, make, reason):
    user.write(name, make())
    command = {"p": ["--unattended", name], "r": ["plan", "-r", name], "c": ["plan", "cuda", "--catalog", "c"]}
    message = user(*command.get(name[0], ["env"]), wrapper=capped, code=2)["findings"][0]["message"]
    assert name.split("/")[-1] in message and reason in message


def test_endless_and_endlessly_nested_files(user, capped):
    assert "larger than" in user("plan", "-r", "/dev/zero", wrapper=capped, code=2)["findings"][0]["message"]
    for number in range(300):
        user.write(f"{number}.txt", f"-r {number + 1}.txt\n")
    assert "More than 200" in user("plan", "-r", "0.txt", wrapper=capped, code=2)["findings"][0]["message"]
