"""Runfiles of both generations, made by makeself around stand-in inner installers, and old cuDNN archives."""

import csv
import hashlib
import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from support.site import Link, cudnn_members, library, tar_bytes, under
from support.user import ROOT

TARGET = "targets/x86_64-linux"
PERL, NATIVE = (ROOT / "tests/standins" / name for name in ("cuda-installer.pl", "cuda-installer.sh"))

# NVIDIA's header takes --tmpdir, and hands unknown options to the inner installer through an unquoted eval.
OPTIONS = r"""    --tmpdir=*) TMPROOT=\${1#*=}; shift ;;
    -*) scriptargs="\$scriptargs \$1"; shift ;;
"""
NESTED_INSTALLER = b'#!/bin/sh\ncp -a . "${2#-prefix=}" && touch "${2#-prefix=}/bin/uninstall_cuda.pl"\n'


def table(name, platform="linux-x86_64"):
    with (ROOT / "resources/catalog" / name).open() as file:
        return [row for row in csv.DictReader(file, delimiter="\t") if row.get("platform") in (platform, None)]


def numbers(version):
    return tuple(map(int, version.split(".")))


def is_perl_generation(release):
    return numbers(release) < (10, 1)


def makeself(members, script, tree=None):
    """`tree` is a folder to pack besides the members, and where to put it."""
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        header = Path("/usr/share/makeself/makeself-header.sh").read_text()
        header, count = re.subn(r"    -\*\)\n\techo Unrecognized.*?;;\n", lambda _: OPTIONS, header, flags=re.S)
        assert count == 1
        (work / "header").write_text(header)
        (work / "payload").mkdir()
        if tree:
            shutil.copytree(tree[0], work / "payload" / tree[1], symlinks=True, dirs_exist_ok=True)
        subprocess.run(["tar", "-x", "-C", work / "payload"], input=tar_bytes(members, ""), check=True)
        options = ["--header", work / "header", "--complevel", "1"]
        command = ["makeself", *options, "payload", "out", "NVIDIA CUDA PACKAGE", script]
        subprocess.run(command, cwd=work, check=True, capture_output=True)
        return (work / "out").read_bytes()


def sonames(release):
    """By library, as the catalog has them."""

    def holds(clause):
        relation, version = re.fullmatch(r"(\D+)(.*)", clause).groups()
        own, limit = numbers(release), numbers(version)
        return {"==": own[: len(limit)] == limit, ">=": own >= limit, "<": own < limit}[relation]

    return {row["library"]: row["soname"] for row in table("sonames.tsv") if all(map(holds, row["cuda"].split(",")))}


def toolkit_members(release, lib="lib64", include="include"):
    series = ".".join(release.split(".")[:2])
    nvcc = f"#!/bin/sh\necho 'Cuda compilation tools, release {series}, V{release}'\n"
    members = {
        "bin/nvcc": (nvcc.encode(), 0o755),
        "nvvm/libdevice/libdevice.10.bc": b"bc",
        "version.txt": f"CUDA Version {release}\n".encode(),
        f"{include}/cublas_v2.h": b"",
        f"{include}/cuda_runtime.h": b"",
    }
    for soname in sonames(release).values():
        members |= {lib + name[3:]: member for name, member in library(soname, release).items()}
    cupti = library(f"libcupti.so.{series}", release)
    return members | {"extras/CUPTI/lib64" + name[3:]: member for name, member in cupti.items()}


def tool_members(release):
    """As in the real runfile of 12.4.1. The tools have folders of their own, whose names gain a version when they are
    installed, and `integration` has the scripts that lead there. Only two libraries bring their .pc files."""

    def script(code):
        return f"#!/bin/sh\n{code}\n".encode(), 0o755

    def launcher(path):
        return script(f'exec "${{0%/*}}"/../{path}')

    versions = {"nsight_compute": "2024.1.1.4", "nsight_systems": "2023.4.4.54", "cuda": release}
    series = release.rsplit(".", 1)[0]
    return {
        "version.json": json.dumps({name: {"version": version} for name, version in versions.items()}).encode(),
        "bin/cuda-uninstaller": script("exit 1"),
        "cuda_documentation/bin/cuda-uninstaller": script("exit 1"),
        "cuda_sanitizer_api/compute-sanitizer/compute-sanitizer": script("echo sanitizer"),
        "nsight_compute/target/linux-desktop-glibc_2_11_3-x64/ncu": script("echo ncu"),
        "nsight_systems/target-linux-x64/nsys": script("echo nsys"),
        "integration/Sanitizer/compute-sanitizer": launcher("compute-sanitizer/compute-sanitizer"),
        "integration/nsight-compute/ncu": launcher("nsight-compute-*/target/linux-*/ncu"),
        "integration/nsight-systems/nsys": launcher("nsight-systems-2023.4.4/target-linux-x64/nsys"),
        f"libnvjitlink/pkg-config/nvjitlink-{series}.pc": b"cudaroot=/usr/local/cuda\nName: theirs\n",
        f"cuda_cudart/{TARGET}/lib/stubs/libcuda.so": b"",
        "nvidia_fs/usr/src/Makefile": b"",
    }


def runfile(release, tree=None, parts="builds"):
    """With `tree`, it holds that folder in place of a stand-in toolkit. With other `parts`, only the inner installer
    finds the toolkit in it."""
    if is_perl_generation(release):
        members = {**({} if tree else toolkit_members(release)), "install-linux.pl": (NESTED_INSTALLER, 0o755)}
        nested = makeself(members, "./install-linux.pl", tree and (tree, "."))
        return with_installer(release, {f"run_files/cuda-linux.{release}-22781540.run": nested})

    members = {"builds/NVIDIA-Linux-x86_64-450.51.run": b"never", "builds/cuda-samples/Makefile": b""}
    for name, member in {} if tree else toolkit_members(release, f"{TARGET}/lib", f"{TARGET}/include").items():
        if name == "version.txt" and numbers(release) >= (11,):
            members[f"{parts}/{name}"] = member
        else:
            old = "cublas" if "cublas" in name else "cuda-toolkit"
            part = old if numbers(release) < (11,) else "libcublas" if "cublas" in name else "cuda_nvcc"
            members |= {f"{parts}/{part}/{name}": member, f"{parts}/{part}/lib64": Link(f"{TARGET}/lib")}
    if not tree and numbers(release) >= (11,):
        members |= under(parts, tool_members(release))
    return with_installer(release, members, tree and (tree, "builds/cuda-toolkit"))


def with_installer(release, members, tree=None):
    name, program = ("cuda-installer.pl", PERL) if is_perl_generation(release) else ("cuda-installer", NATIVE)
    own = {"release": release.encode(), name: (program.read_bytes(), 0o755), "InstallUtils.pm": b"1;\n"}
    return makeself(members | own, f"./{name}", tree)


def patch(release, number):
    note = str(number).encode()
    if is_perl_generation(release):
        return with_installer(release, {"patch/include/patch-level": note})
    return with_installer(release, {f"builds/cublas/{TARGET}/include/patch-level": note})


def old_cudnn(version):
    """As NVIDIA packed it up to 8.2."""
    members = {name.replace("lib/", "lib64/"): member for name, member in cudnn_members(version).items()}
    if numbers(version) < (8,):
        members["include/cudnn.h"] = members.pop("include/cudnn_version.h")
        members = {name: member for name, member in members.items() if "libcudnn_" not in name}
    return tar_bytes(under("cuda", {"include/cudnn.h": b"", **members}), "gz")


def foreign_toolkit(folder, release, cudnn=None):
    folder.mkdir(parents=True)
    subprocess.run(["tar", "-x", "-C", folder], input=tar_bytes(toolkit_members(release), ""), check=True)
    if cudnn:
        subprocess.run(["tar", "-xz", "--strip-components=1", "-C", folder], input=old_cudnn(cudnn), check=True)
    return folder


class OldSite:
    """Publishes stand-ins at the catalog's own paths, and gives the catalog their checksums."""

    def __init__(self, site):
        self.site = site
        self.rows = {"cuda-installers.tsv": [], "cudnn-archives.tsv": []}

    def put(self, name, row, contents):
        path = self.site.mirror / urlsplit(row["url"]).path.lstrip("/")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
        self.rows[name].append(row | {"sha256": hashlib.sha256(contents).hexdigest(), "md5": "", "size": len(contents)})
        self.site.catalog.mkdir(exist_ok=True)
        with (self.site.catalog / name).open("w") as file:
            writer = csv.DictWriter(file, row.keys(), delimiter="\t")
            writer.writeheader()
            writer.writerows(self.rows[name])
        return path

    def cuda(self, release, contents=None, every_patch=False):
        """Returns the runfile's path."""
        rows = [row for row in table("cuda-installers.tsv") if row["release"] == release]
        for row in rows:
            if row["kind"] == "patch" and (every_patch or row["sha256"] or row["md5"]):
                self.put("cuda-installers.tsv", row, patch(release, row["patch"]))
        local = next(row for row in rows if row["kind"] == "local")
        return self.put("cuda-installers.tsv", local, contents or runfile(release))

    def cudnn(self, version, cuda):
        row = next(row for row in table("cudnn-archives.tsv") if (row["version"], row["cuda"]) == (version, cuda))
        stem = row["file"].removesuffix(".tar.xz")
        contents = old_cudnn(version) if stem.endswith(".tgz") else tar_bytes(under(stem, cudnn_members(version)))
        return self.put("cudnn-archives.tsv", row, contents)
