import gzip
import os
import random
import subprocess
import tarfile
import zipfile

import pytest

from support.site import Link, tar_bytes, under, zip_bytes

LONG = "include/" + "long-folder-name/" * 40 + "header.h"
NOISE = random.Random(0).randbytes(200_000)
MEMBERS = under(
    "top", {"bin/tool": (b"#!/bin/sh\n", 0o104755), LONG: NOISE, "include/short.h": Link(LONG[8:]), "include/ü.h": b""}
)
WITH_HARD_LINK = {**MEMBERS, "top/include/twin.h": Link(f"top/{LONG}", tarfile.LNKTYPE)}


def conda_bytes(members):
    packed = subprocess.run(
        ["zstd", "--no-check"], input=tar_bytes(members, ""), capture_output=True, check=True
    ).stdout
    return zip_bytes({"metadata.json": b"{}", "pkg-x.tar.zst": packed, "info-x.tar.zst": b""}, zipfile.ZIP_STORED)


FORMATS = {
    "tar.xz": tar_bytes(WITH_HARD_LINK),
    "tgz": tar_bytes(WITH_HARD_LINK, "gz", tarfile.GNU_FORMAT),
    "zip": zip_bytes(MEMBERS),
    "conda": conda_bytes(WITH_HARD_LINK),
}


@pytest.fixture
def unpack(site, install):
    """Installs these bytes as a component. The catalog has their checksum, so only the unpacker can object."""

    def run(contents, ending="tar.xz", code=0):
        name = site.put("cuda", "12.9.1", "libcufft", contents, ending=ending).name
        answer = install("cuda==12.9", code=code)
        assert code == 0 or name in answer.finding("bad-archive")["message"]
        return answer

    return run


@pytest.mark.parametrize("ending", FORMATS)
def test_long_names_links_and_modes_are_kept(unpack, ending):
    prefix = unpack(FORMATS[ending], ending).prefix
    assert (prefix / LONG).read_bytes() == NOISE and (prefix / "include/ü.h").exists()
    assert os.readlink(prefix / "include/short.h") == LONG[8:]
    assert (prefix / "bin/tool").stat().st_mode & 0o7777 == 0o555
    if ending != "zip":
        assert (prefix / "include/twin.h").read_bytes() == NOISE and not (prefix / "include/twin.h").is_symlink()


@pytest.mark.parametrize("ending", FORMATS)
@pytest.mark.parametrize("damage", ["half", "last bytes", "flipped bit"])
def test_damage_is_an_error_that_names_the_file(user, unpack, ending, damage):
    contents = bytearray(FORMATS[ending])
    if damage == "flipped bit":
        contents[len(contents) // 2] ^= 1
    else:
        del contents[len(contents) // 2 if damage == "half" else -6 :]
    unpack(bytes(contents), ending, code=1)
    assert not list(user.data.glob("toolkits/*"))


def test_a_tar_cut_short_inside_a_whole_stream_is_noticed(unpack):
    unpack(gzip.compress(tar_bytes({"top/a": b"a", "top/b": b"b"}, "")[:1024]), "tgz", code=1)


@pytest.mark.parametrize(
    "members",
    [
        {"top/../../../escaped": b"x"},
        {"OUTSIDE/escaped": b"x"},
        {"top/link": Link("OUTSIDE"), "top/link/escaped": b"x"},
        {"top/link": Link("../../..")},
        {"top/up": Link(".."), "top/link": Link("up/..")},
        {"top/link": Link("../../../../../../.bashrc", tarfile.LNKTYPE)},
        {"top/device": Link("", tarfile.CHRTYPE)},
    ],
    ids=["dots", "absolute", "through a link", "link", "chain of links", "hard link", "device"],
)
def test_nothing_escapes(tmp_path, unpack, members):
    for member in members.values():
        if isinstance(member, Link):
            member.target = member.target.replace("OUTSIDE", str(tmp_path))
    unpack(tar_bytes({name.replace("OUTSIDE", str(tmp_path)): member for name, member in members.items()}), code=1)
    assert not list(tmp_path.rglob("escaped"))


def test_nothing_escapes_from_a_zip(tmp_path, unpack):
    unpack(zip_bytes({"top\\..\\..\\escaped": b"x"}), "zip", code=1)
    assert not list(tmp_path.rglob("*escaped"))
