"""Repacks the real binaries of a conda set as NVIDIA packs them: one archive for each component."""

import csv
import shutil
import subprocess

from support import conda
from support.user import ROOT

TARGET = "targets/x86_64-linux"

# Only what nvcc needs to find its parts; as in NVIDIA's archives, the root is the folder above bin.
NVCC_PROFILE = """
TOP = $(_HERE_)/..
CICC_PATH = $(TOP)/nvvm/bin
NVVMIR_LIBRARY_DIR = $(TOP)/nvvm/libdevice
PATH += $(CICC_PATH):$(_HERE_):
INCLUDES += "-I$(TOP)/$(_TARGET_DIR_)/include" $(_SPACE_)
LIBRARIES =+ $(_SPACE_) "-L$(TOP)/$(_TARGET_DIR_)/lib/stubs" "-L$(TOP)/$(_TARGET_DIR_)/lib"
"""


def place(path):
    """A conda path as a path in NVIDIA's archive, or None."""
    name = str(path)
    if name.startswith(("info/", "etc/", f"{TARGET}/bin/", f"{TARGET}/nvvm")):
        return None
    if name.startswith(f"{TARGET}/libcu") and name.count("/") > 2:
        return name.split("/", 3)[3]
    return name.replace("lib/pkgconfig/", "pkg-config/").removeprefix(f"{TARGET}/")


def repack(files, release, site, work):
    with (ROOT / "resources/catalog/components.tsv").open() as table:
        components = list(csv.DictReader(table, delimiter="\t"))
    for component in components:
        ours = [file for file in files if conda.PINS[file]["name"] in component["conda"].split(",")]
        if not ours:
            continue
        name = component["archives"].split(",")[0] or component["component"]
        for file in ours:
            conda.unpack_with_gnu_tar(file, work / "conda")
            for path in list((work / "conda").rglob("*")):
                placed = place(path.relative_to(work / "conda"))
                leads_into_targets = path.is_symlink() and "targets/" in str(path.readlink())
                if placed and not leads_into_targets and (path.is_symlink() or path.is_file()):
                    (work / name / placed).parent.mkdir(parents=True, exist_ok=True)
                    path.rename(work / name / placed)
            shutil.rmtree(work / "conda")
        if name == "cuda_nvcc":
            (work / name / "bin/nvcc.profile").write_text(NVCC_PROFILE)
        packed = subprocess.run(
            ["tar", "-c", "-I", "xz -0 -T0", "-C", work, name], capture_output=True, check=True
        ).stdout
        shutil.rmtree(work / name)
        if name == "cudnn":
            version = conda.PINS[ours[0]]["version"]
            site.put("cudnn", version.rsplit(".", 1)[0], name, packed, version, variant="cuda" + release.split(".")[0])
        else:
            site.put("cuda", release, name, packed)
