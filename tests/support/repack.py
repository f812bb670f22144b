"""Repacks the real binaries of a conda set as NVIDIA packs them: one archive for each component."""

import csv
import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

from support import conda
from support.site import Site
from support.user import ROOT

TABLES = [ROOT / "resources/catalog" / name for name in ("components.tsv", "libraries.tsv")]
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


def repacked_site(files, release):
    """Kept in the cache until the files or the code that packs them change, because xz takes minutes."""
    code = [Path(__file__).with_name(name).read_text() for name in ("repack.py", "site.py", "conda.py")]
    recipe = repr([sorted(files), release, [table.read_text() for table in TABLES], code])
    folder = conda.CACHE / f"repacked-{hashlib.sha256(recipe.encode()).hexdigest()[:12]}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=conda.CACHE) as work:
            repack(files, release, Site(Path(work, "site")), Path(work))
            Path(work, "site").rename(folder)
    return Site(folder)


def repack(files, release, site, work):
    components = [row for table in TABLES for row in csv.DictReader(table.read_text().splitlines(), delimiter="\t")]
    for component in components:
        ours = [file for file in files if conda.PINS[file]["name"] in component["conda"].split(",")]
        if not ours:
            continue
        name = component.get("library") or component["archives"].split(",")[0]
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
