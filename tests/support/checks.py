"""What every real toolkit must satisfy."""

import filecmp
import os
import re
import shutil

import pytest

from support import conda
from support.user import ROOT

full_only = pytest.mark.skipif(not os.environ.get("CUDAWIZARD_TEST_FULL"), reason="runs with tests/run --full")


def listing(folder):
    """Names, link targets, and modes apart from the write bits, which the store takes away."""
    return {
        path.relative_to(folder): os.readlink(path)
        if path.is_symlink()
        else path.is_dir() or path.stat().st_mode & 0o555
        for path in folder.rglob("*")
    }


def assert_same_tree(one, other, except_for=lambda path: False):
    first, second = (
        {path: value for path, value in listing(tree).items() if not except_for(path)} for tree in (one, other)
    )
    assert first == second
    for path in first:
        if (one / path).is_file() and not (one / path).is_symlink():
            assert filecmp.cmp(one / path, other / path, shallow=False), path


def assert_unpacked_as_by_gnu_tar(user, files):
    for file in files:
        reference = user.home.parent / "reference"
        conda.unpack_with_gnu_tar(file, reference)
        assert_same_tree(user.data / "store" / conda.PINS[file]["sha256"] / "files", reference)
        shutil.rmtree(reference)


def assert_verified(answer, *samples):
    """Everything was built and loaded, from this toolkit. Running needs a GPU."""
    for id in ("files", "libraries", "nvcc", "compile"):
        assert answer.checks[id]["result"] == "passed", answer.checks[id]
    for id in ("device-query", "kernel", "bandwidth", *samples):
        check = answer.checks[id]
        assert check["result"] == "passed" or (
            check["result"] == "skipped" and "built and loaded, but not run: no" in check["detail"]
        )
        assert check["libraries"] and all(path.startswith(f"{answer.prefix}/") for path in check["libraries"])


def build_project(user, prefix, with_libraries):
    """Builds and runs the CMake project in a new shell that starts with the machine's own CUDA, if it has one."""
    shutil.copytree(ROOT / "tests/data/project", user.home / "project", dirs_exist_ok=True)
    shutil.rmtree(user.home / "build", ignore_errors=True)
    other = {
        "PATH": "/usr/local/cuda/bin:/usr/bin:/bin",
        "CUDA_HOME": "/usr/local/cuda",
        "LD_LIBRARY_PATH": "/usr/local/cuda/lib64",
    }
    output = user.shell(
        f"cmake -S project -B build -DWITH_LIBRARIES={int(with_libraries)} && cmake --build build && build/app",
        env=other,
    )
    loaded = set(re.findall(r"/\S*/lib(?:cu|nv)\S*\.so\S*", output))
    assert bool(loaded) == with_libraries and all(path.startswith(f"{prefix}/") for path in loaded), loaded
    return output
