import shutil
from pathlib import Path

import pytest

from support.checks import assert_same_tree, assert_unpacked_as_by_gnu_tar, assert_verified, build_project, full_only
from support.repack import repacked_site
from support.server import Server
from support.user import AGREED, BUILD, snapshot

GPU_CHECKS = ["device-query", "kernel", "bandwidth", "cublas", "cudnn"]


def test_a_profile_installs_real_binaries_without_root(standard):
    assert (standard.answer.toolkit["cuda"], standard.answer.toolkit["cudnn"]) == ("12.9.1", "9.10.2.21")
    assert (standard.answer.prefix / "bin/nvcc").stat().st_uid != 0
    assert_verified(standard.answer, "cublas", "cudnn")
    assert (standard.answer.prefix / "extras/CUPTI/lib64/libcupti.so").exists()
    assert not [path for path in standard.answer.prefix.rglob("*") if not path.exists()]


def test_each_package_is_unpacked_as_gnu_tar_would(standard):
    assert_unpacked_as_by_gnu_tar(standard, standard.files)


def test_a_new_shell_builds_and_loads_from_this_toolkit(standard):
    assert "release 12.9" in standard.shell("nvcc --version")
    assert "cublas 12 cudnn 91002 status 0" in build_project(standard, standard.answer.prefix, with_libraries=True)
    libdir = standard.shell("PKG_CONFIG_PATH=$CUDA_HOME/pkgconfig pkg-config --variable=libdir cublas-12.9")
    assert libdir == f"{standard.answer.prefix}/pkgconfig/../targets/x86_64-linux/lib"


def test_a_second_run_changes_nothing(standard, channel):
    before, requests = snapshot(standard.home), len(channel.requests)
    assert not standard("--unattended", standard.profile)["changed"]
    assert (snapshot(standard.home), len(channel.requests)) == (before, requests)


@pytest.mark.parametrize(
    "wrong, failing",
    [("", []), ("numbers", ["kernel", "bandwidth", "cublas", "cudnn"]), ("launch", ["kernel"])],
    ids=["right", "numbers", "launch"],
)
def test_the_samples_tell_right_from_wrong_on_a_stand_in_gpu(standard, wrong, failing):
    gpu = standard.write("gpu.so", (BUILD / "standins/standin-gpu.so").read_bytes())
    checks = standard(
        "verify", "--require-gpu", env={"LD_PRELOAD": gpu, "STANDIN_WRONG": wrong}, code=4 if failing else 0
    ).checks
    assert {id: checks[id]["result"] for id in GPU_CHECKS} == {
        id: "failed" if id in failing else "passed" for id in GPU_CHECKS
    }


def test_with_no_host_compiler_nvrtc_builds_the_kernel(standard):
    bare = {"PATH": "/nowhere"}
    checks = standard("verify", env=bare).checks
    assert checks["compile"]["result"] == "skipped" and "NVRTC" in checks["kernel"]["detail"]
    assert standard("verify", env=bare | standard.libcuda()).checks["kernel"]["result"] == "passed"
    assert (
        "should be"
        in standard("verify", env=bare | standard.libcuda() | {"STANDIN_WRONG": 1}, code=4).checks["kernel"]["detail"]
    )


@pytest.mark.parametrize("size", ["compiler", pytest.param("standard", marks=full_only)])
def test_repacked_archives_give_the_same_toolkit(user, size):
    request = ["cuda==12.9", "--components", size, *(["cudnn==9.10"] if size == "standard" else [])]
    from_conda = user.install(*request, "--no-verify").prefix
    site = repacked_site(user.pins(*request), "12.9.1")
    # The cache is closed to this user.
    catalog = shutil.copytree(site.catalog, user.home / "catalog")
    with Server(site.mirror) as server:
        answer = user(
            "install", *request, "--source", "archives", "--catalog", catalog, "--mirror", server.url, *AGREED
        )
    assert answer.prefix != from_conda
    assert_verified(answer)
    own = {"licenses", ".cudawizard", "version.json", "activate.sh", "activate.fish", "nvcc.profile"}
    assert_same_tree(answer.prefix, from_conda, except_for=lambda path: own & set(path.parts))
    assert "cuda 12090" in build_project(user, answer.prefix, with_libraries=size == "standard")


@full_only
@pytest.mark.parametrize(
    "cuda, cudnn, versions", [("13.2", "9.20", "cublas 13 cudnn 92000"), ("12.8", "8.9", "cublas 12 cudnn 8907")]
)
def test_the_other_standard_sets(user, cuda, cudnn, versions):
    request = f"cuda=={cuda}", f"cudnn=={cudnn}"
    answer = user.install(*request)
    assert_verified(answer, "cublas", "cudnn")
    assert_unpacked_as_by_gnu_tar(user, user.pins(*request))
    assert f"{versions} status 0" in build_project(user, answer.prefix, with_libraries=True)


@full_only
@pytest.mark.parametrize(("cuda", "versions"), [("12.9", "20600 701"), ("13.1", None)])
def test_the_math_libraries_load_and_link(user, cuda, versions):
    answer = user.install(f"cuda=={cuda}", "cutensor", "cusparselt", "cudss", "--components", "compiler")
    loaded = {Path(path).name.split(".")[0] for path in answer.checks["libraries"]["libraries"]}
    assert loaded >= {"libcutensor", "libcusparseLt", "libcudss"}
    # For CUDA 13, conda-forge's cuDSS comes with no headers.
    if versions:
        program = "int minor, patch; cudssGetProperty(MINOR_VERSION, &minor); cudssGetProperty(PATCH_LEVEL, &patch);"
        program += 'printf("%zu %d", cutensorGetVersion(), minor * 100 + patch);'
        user.write("x.cu", f"#include <cudss.h>\n#include <cutensor.h>\n#include <cstdio>\nint main() {{ {program} }}")
        assert user.shell("nvcc x.cu -lcutensor -lcudss && ./a.out") == versions


@full_only
def test_nccl_links_and_loads(user):
    request = "cuda==12.9", "nccl", "--components", "compiler"
    answer = user.install(*request)
    assert any("libnccl.so.2.26" in path for path in answer.checks["libraries"]["libraries"])
    assert_unpacked_as_by_gnu_tar(user, user.pins(*request))
    user.write(
        "x.cu", '#include <nccl.h>\n#include <cstdio>\nint main() { int v; ncclGetVersion(&v); printf("%d", v); }'
    )
    assert user.shell("nvcc x.cu -lnccl && ./a.out") == "22605"


@full_only
def test_the_full_set_has_working_tools(user):
    prefix = user.install("cuda==13.2", "--components", "full").prefix
    assert "Nsight" in user.shell("ncu --version") and "13.2" in user.shell("cuobjdump --version")
    shutil.rmtree(prefix / "nvvm")
    assert user("repair", "13.2")["download_bytes"] == 0 and user("verify")["ok"]
