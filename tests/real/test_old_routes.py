"""The routes for old toolkits, around the oldest real binaries that can be had."""

import shutil

import pytest

from support.checks import assert_verified, build_project, full_only
from support.runfiles import foreign_toolkit, old_cudnn, runfile
from support.user import AGREED, BUILD

COMPILER = "--components", "compiler"


@pytest.fixture
def user(plain_user):
    return plain_user


@pytest.mark.parametrize("generation", ["10.0.130", "12.4.1"])
def test_a_runfile_of_each_generation_gives_a_toolkit_that_builds(user, sandbox, generation):
    older = shutil.which("g++-11") or pytest.skip("needs g++-11")
    tree = shutil.copytree(
        user.install("cuda==12.4", *COMPILER, "--no-verify").prefix, user.home.parent / "tree", symlinks=True
    )
    user("uninstall", "--all")
    shutil.rmtree(tree / ".cudawizard")
    file = user.write("cuda.run", runfile(generation, tree))
    request = "--cuda-file", file, "--host-compiler", older, "--prefix", user.home / "my cuda", "--no-verify", *AGREED
    prefix = user("install", *request, wrapper=sandbox.wrapper(), env={"DISPLAY": ":99"}).prefix
    assert user.env["STANDIN_CALLS"].read_text().startswith(f"{generation} --silent --override --toolkit")
    assert "cuda 12040 gcc 11" in build_project(user, prefix, with_libraries=False)


def test_an_older_compiler_builds_the_bandwidth_sample(user):
    older = shutil.which("g++-11") or pytest.skip("needs g++-11")
    assert_verified(user.install("cuda==12.4", *COMPILER, "--host-compiler", older))
    gpu = user.write("gpu.so", (BUILD / "standins/standin-gpu.so").read_bytes())
    assert user("verify", "--require-gpu", env={"LD_PRELOAD": gpu}).checks["bandwidth"]["result"] == "passed"


def test_one_flag_makes_a_program_load_this_toolkit_from_anywhere(user):
    other = user.install("cuda==12.8", *COMPILER, "--no-verify").prefix
    user.install("cuda==12.4", *COMPILER, "--no-verify")
    user.write("x.cu", '#include <cstdio>\nint main() { int v; cudaRuntimeGetVersion(&v); printf("%d", v); }')
    user.shell('nvcc x.cu -cudart shared -Xlinker "--disable-new-dtags,-rpath,$CUDA_HOME/lib64"')
    assert user.run(["env", "-i", f"LD_LIBRARY_PATH={other}/lib64", "./a.out"]).stdout == "12040"


def test_real_nvcc_over_a_base_finds_the_added_cudnn(user):
    base = shutil.copytree(
        user.install("cuda==12.4", *COMPILER, "--no-verify").prefix, user.home / "base", symlinks=True
    )
    user("uninstall", "--all")
    shutil.rmtree(base / ".cudawizard")
    foreign_toolkit(user.home / "others", "12.4.1")
    for library in [*user.home.glob("others/lib64/libcublas*"), *user.home.glob("others/lib64/libnvrtc*")]:
        library.rename(base / "lib64" / library.name)
    user("install", "--base", base, "--cudnn-file", user.write("cudnn.tgz", old_cudnn("8.9.7")), "--no-verify", *AGREED)
    user.write("x.cu", "#include <cudnn_version.h>\n__global__ void k() {}\nint main() { return CUDNN_MINOR; }")
    assert user.shell("nvcc x.cu -lcudnn && ./a.out; echo $?") == "9"


@full_only
def test_a_running_python_loads_the_real_cudnn_8_9_over_an_older_one(user):
    base = foreign_toolkit(user.home / "cuda", "12.8.1", "8.0.4.30")
    for name in ("ops_infer", "cnn_infer"):
        shutil.copy(base / "lib64/libcudnn.so.8", base / f"lib64/libcudnn_{name}.so.8")
    for path in base.glob("lib64/libcublas*"):
        path.unlink()
    prefix = user.install("cudnn==8.9", "--base", base, "--no-verify").prefix
    script = f"""import ctypes, subprocess
exec(subprocess.check_output([{str(user.program)!r}, "env", "--shell", "python"]))
cudnn = ctypes.CDLL("libcudnn.so.8")
print(cudnn.cudnnGetVersion(), cudnn.cudnnCnnInferVersionCheck(), open("/proc/self/maps").read())"""
    output = user.run(["python3", "-c", script], env={"LD_LIBRARY_PATH": base / "lib64"}).stdout
    assert output.startswith("8907 0 ") and f"{prefix}/" in output and f"{base}/lib64/libcudnn" not in output
