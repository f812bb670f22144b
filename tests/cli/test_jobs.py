"""Whole jobs as people have them, each as one command or one of the example profiles."""

import pytest

from support.modules import SYSTEMS, module_shell
from support.runfiles import foreign_toolkit, runfile, table
from support.site import library
from support.user import ROOT


@pytest.fixture
def example(install_old):
    return lambda name, **options: install_old(ROOT / "examples" / name, command="--unattended", **options)


def test_a_hosted_notebook_gets_only_what_tensorflow_lacks(user, site, sandbox, example):
    foreign_toolkit(sandbox / "/usr/local/cuda", "11.0.3", "8.0.4.30")
    site.cuda("11.8.0")
    site.put("cuda", "11.8.0", "libcusolver", library("libcusolver.so.11", "11.4.1"))
    site.cudnn("8.6.0.163", 11)
    user.driver("450.80.02", 11000, "7.5 Tesla T4")
    answer = example("hosted-notebook.ini")
    assert sorted(file["name"] for file in answer.toolkit["downloads"]) == ["cudnn", "libcusolver"]
    script = f"""import ctypes, subprocess
exec(subprocess.check_output([{str(user.program)!r}, "env", "--shell", "python"]))
for name in "cudart.so.11.0 cublas.so.11 cufft.so.10 curand.so.10 cusolver.so.11 cusparse.so.11 cudnn.so.8".split():
    ctypes.CDLL("lib" + name)
print(open("/proc/self/maps").read())"""
    env = {"LD_LIBRARY_PATH": "/usr/local/cuda/lib64"}
    maps = user.run([*sandbox.wrapper(), "python3", "-c", script], env=env).stdout
    assert "libcudnn.so.8.6.0" in maps and "8.0.4" not in maps and "/usr/local/cuda/lib64/libcublas" in maps


def test_tensorflow_and_pytorch_side_by_side(user, old, example):
    old.cuda("11.0.3")
    old.cuda("11.1.1")
    old.cudnn("8.0.5.39", "11.0")
    toolkits = example("side-by-side.ini")["toolkits"]
    assert [(each["cuda"], each["cudnn"]) for each in toolkits] == [("11.0.3", "8.0.5.39"), ("11.1.1", None)]
    script = "; ".join(f"cudawizard shell {name} >/dev/null; nvcc --version" for name in ["torch", "tensorflow"] * 3)
    assert [line.split()[-1] for line in user.shell(script).splitlines()] == ["V11.1.1", "V11.0.3"] * 3


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_cluster_gets_its_modules(user, old, sandbox, example, system):
    old.cuda("10.0.130")
    old.cudnn("7.5.1.10", "10.0")
    prefix = example("cluster-modules.ini", root=True).prefix
    module = module_shell(user, system, sandbox / "/opt/modulefiles")
    for names in ("cuda/10.0.130 cudnn/7.5", "tensorflow/1.13.1"):
        output = module(f"module load {names} && nvcc && ls $LD_LIBRARY_PATH/libcudnn.so.7").stdout
        assert output.endswith(f"V10.0.130\n{prefix}/lib64/libcudnn.so.7\n")


def test_tensorflow_1_12_from_local_files(user, old, install_old, server):
    user.write("cuda_9.0.176_384.81_linux.run", runfile("9.0.176"))
    user.write("cudnn-9.0-linux-x64-v7.3.1.20.tgz", old.cudnn("7.3.1.20", "9.0").read_bytes())
    compiler = user.write("bin/g++-6", "#!/bin/sh\necho 6.5.0\n", 0o755)
    profile = user.write("profile.ini", (ROOT / "examples/local-files.ini").read_text())
    toolkit = install_old(profile, command="--unattended", env={"PATH": f"{compiler.parent}:/usr/bin:/bin"}).toolkit
    assert [toolkit[key] for key in ("cuda", "cudnn", "host_compiler")] == ["9.0.176", "7.3.1.20", str(compiler)]
    assert not server.requests


@pytest.mark.parametrize("series", ["10.1", "10.2", "11.0", "11.3", "11.5", "11.6", "11.7", "11.8", "12.1"])
def test_a_chosen_folder_with_a_script_for_cmake(user, site, old, install_old, series):
    request = f"cuda=={series}", "cudnn", "--prefix", user.home / "cuda", "--no-modify-path"
    planned = user("plan", *request).toolkit
    (old if planned["source"] == "runfile" else site).cuda(planned["cuda"])
    row = next(
        row for row in table("cudnn-archives.tsv") if row["file"] in [file["file"] for file in planned["downloads"]]
    )
    old.cudnn(row["version"], row["cuda"])
    prefix = install_old(*request).prefix
    finding = "find_program(NVCC nvcc HINTS $ENV{CUDA_TOOLKIT_ROOT_DIR}/bin NO_DEFAULT_PATH REQUIRED)\n"
    finding += "find_file(CUDNN libcudnn.so HINTS $ENV{CUDNN_ROOT}/lib64 NO_DEFAULT_PATH REQUIRED)\n"
    user.write("find.cmake", finding + "message($ENV{CUDAToolkit_ROOT} : ${NVCC} : ${CUDNN})")
    result = user.run(["bash", "-c", "set -eu; . cuda/activate.sh; nvcc; cmake -P find.cmake"])
    assert (
        f"release {series}" in result.stdout
        and result.stderr == f"{prefix}:{prefix}/bin/nvcc:{prefix}/lib64/libcudnn.so\n"
    )
