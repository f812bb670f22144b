import json
import subprocess
import threading

import pytest

from support.conda import CACHE
from support.site import zip_bytes
from support.user import AGREED, User, wait_until
from support.wine import SYSTEM_KEY, WINDOWS, cudnn_zip

LONG_PATH = "%USERPROFILE%\\bin;;" + "".join(f"C:\\Werkzeuge für alle\\{number:04};" for number in range(111))


def test_the_cores_tests_pass(user):
    result = user.run([WINDOWS / "bin/core-tests.exe", "-o", "report.txt"], code=None)
    assert result.returncode == 0 and " 0 failed" in (user.home / "report.txt").read_text()


def test_a_profile_installs_switches_and_leaves_the_registry_as_it_was(user, site, server, install):
    assert len(LONG_PATH) > 3000
    user.set_value("Path", LONG_PATH)
    user.set_value("CUDA_PATH", r"%ProgramFiles%\older")
    before = user.registry()
    lines = ["[install]", "cuda = 12.9", "cudnn = 9.10", r"prefix = %USERPROFILE%\My tools\new & cuda"]
    lines += [f"catalog = {user.spelled(site.catalog)}", f"mirror = {server.url}", "accept_license = yes"]
    profile = user.write("profile.ini", "\r\n".join(lines).encode("utf-16"))
    answer = user("--unattended", profile)
    first = answer.toolkit["prefix"]
    assert first == user.spelled(user.home / "My tools/new & cuda")
    assert [answer.checks[id]["result"] for id in ("files", "libraries", "nvcc")] == ["passed"] * 3
    for path in ("bin/cudnn64_9.dll", "lib/x64/cudart.lib", "extras/CUPTI/lib64/cupti64_2025.dll", "activate.ps1"):
        assert (user.on_disk(first) / path).exists()
    assert not user("--unattended", profile)["changed"]
    variables = user.batch(["nvcc --version >version"])
    assert variables["CUDA_PATH"] == variables["CUDA_PATH_V12_9"] == first
    assert variables["_CUDAWIZARD_OLD_CUDA_PATH"] == r"C:\Program Files\older"
    assert "V12.9.1" in (user.home / "version").read_text() and user.spelled(user.home / "bin") in variables["PATH"]

    site.cuda("13.0.2")
    second = install("cuda==13.0.2").toolkit["prefix"]
    variables = user.batch([])
    assert f"{second}\\bin;{second}\\bin\\x64;" in variables["PATH"] and first not in variables["PATH"]
    assert (variables["CUDA_PATH"], variables["CUDA_PATH_V12_9"]) == (second, first)
    assert "V12.9.1" in user.text("exec", "12.9", "--", "nvcc", "--version").stdout
    user.text("exec", "--", "cmd", "/c", "exit 7", code=7)
    user("use", first)
    user("uninstall", "13.0")
    variables = user.batch([])
    assert variables["CUDA_PATH"] == first and "CUDA_PATH_V13_0" not in variables
    user("uninstall", "--all")
    assert user.registry() == before and not user.data.exists() and not user.on_disk(first).exists()


def test_what_the_user_changed_meanwhile_stays(user, install):
    ours = install("cuda==12.9", "--components", "compiler", "--no-verify").toolkit["prefix"]
    user.set_value("Path", f"C:\\a;{ours}\\bin;C:\\b", "REG_SZ")
    user.set_value("CUDA_PATH", "C:\\mine", "REG_SZ")
    user("uninstall", "--all")
    assert r'"Path"="C:\\a;C:\\b"' in user.registry() and r'"CUDA_PATH"="C:\\mine"' in user.registry()
    before = user.registry()
    install("cuda==12.9", "--no-verify", "--no-modify-path")
    assert user.registry() == before
    assert install("cuda==12.9", "--prefix", r"C:\%TEMP%\x", code=2).ids == ["bad-prefix"]


def test_an_entry_of_the_systems_that_wins_is_named(user, install):
    user.write(user.drive / "old/nvcc.exe", "")
    user.set_value("Path", r"%SystemRoot%\system32;%SystemDrive%\old", key=SYSTEM_KEY)
    assert r"C:\old" in install("cuda==12.9", "--no-verify").finding("system-path-wins")["message"]


@pytest.fixture
def two(user, site, install):
    site.cuda("12.8.1")
    requests = ("cuda==12.8", "cudnn==9.10", "--prefix", user.home / "a b & (c) 'd' $e"), ("cuda==12.9",)
    return [install(*request, "--no-verify").toolkit["prefix"] for request in requests]


def test_batch_files_switch_without_residue(user, two):
    before = user.batch([])
    call = 'call "%USERPROFILE%{}\\activate.bat"'.format
    there, back = (call(prefix.removeprefix(user.spelled(user.home))) for prefix in two)
    active = user.batch([there, back, there])
    assert active["PATH"].startswith(f"{two[0]}\\bin;") and two[1] not in active["PATH"]
    assert active["PATH"].count(f"{two[0]}\\bin") == 1 and active["CUDA_PATH"] == active["CUDNN_ROOT"] == two[0]
    again = user.batch([there, back])
    assert "CUDNN_ROOT" not in again and sorted(again["PATH"].split(";")) == sorted(before["PATH"].split(";"))
    assert f'set "CUDA_PATH={two[1][:10]}'.encode() in user.text("env", "--shell", "cmd", text=False).stdout


def test_powershell_code_switches_without_residue(user, two, tmp_path):
    """In the real PowerShell, which does not run under Wine but does on Linux."""
    program = CACHE / "powershell/bin/pwsh"
    if not program.exists():
        pytest.skip("needs PowerShell, which tests/run fetches with micromamba")
    scripts = [(user.on_disk(prefix) / "activate.ps1").read_text("ascii") for prefix in two]
    show = "'CUDA_PATH', 'CUDNN_ROOT', 'PATH' | % { [string][Environment]::GetEnvironmentVariable($_) }\n"
    code = "Set-StrictMode -Version Latest; $env:PATH = 'C:\\x'; $env:CUDA_PATH = 'mine'\n"
    code += "".join(scripts[::-1] * 2) + show + user.text("env", "system").stdout + show
    linux = User(tmp_path / "linux")
    env = {"DOTNET_ROOT": CACHE / "powershell/lib/dotnet", "POWERSHELL_TELEMETRY_OPTOUT": 1}
    env |= {"POWERSHELL_UPDATECHECK": "Off", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": 1}
    lines = linux.run([program, "-NoProfile", "-File", linux.write("test.ps1", code)], env=env).stdout.splitlines()
    path = rf"{two[0]}\bin;{two[0]}\extras\CUPTI\lib64;C:\x"
    assert lines == [two[0], two[0], path, "mine", "", r"C:\x"]


def test_each_layout_of_cudnn_lands_in_the_same_places(user, install):
    for version, layout in [
        ("8.2.4", {"top": "cuda"}),
        ("8.4.1", {"lib": "lib"}),
        ("9.18.0", {"bin": "bin/x64"}),
    ]:
        file = user.write("cudnn.zip", cudnn_zip(version, **layout))
        answer = install("cuda==12.9", "--cudnn-file", file, "--prefix", r"C:\cuda")
        assert answer.toolkit["cudnn"] == version and answer.checks["libraries"]["result"] == "passed"
        found = {str(path.relative_to(user.drive / "cuda")) for path in user.drive.glob("cuda/[bl]i[nb]/**/cudnn*")}
        assert found == {f"bin/cudnn64_{version[0]}.dll", f"bin/cudnn_ops64_{version[0]}.dll", "lib/x64/cudnn.lib"}

    assert user("uninstall", "--all").ids == [] and not list(user.drive.glob("*cuda*"))


def test_paths_over_260_characters(user, site, install):
    deep = "/".join(["include", *["a long name of a folder"] * 12])
    site.cuda("12.9.1", {"libnpp": {f"{deep}/npp.h": b"npp"}})
    prefix = user.on_disk(install("cuda==12.9", "--components", "compiler,npp").toolkit["prefix"])
    mine = user.write(prefix / deep / "mine.h", "mine")
    install("cuda==12.9")
    assert len(user.spelled(mine)) > 300 and sorted(path.name for path in mine.parent.iterdir()) == ["mine.h", "npp.h"]
    user("uninstall", "--all")
    assert [path for path in user.data.rglob("*") if path.is_file()] == [mine]


@pytest.mark.parametrize("name", ["../../out.dll", "top\\..\\..\\out.dll", "C:/out.dll", "top/x:out.dll"])
def test_a_zip_writes_nothing_outside(user, site, install, name):
    site.put("cuda", "12.9.1", "libcublas", zip_bytes({name: b"x"}), ending="zip")
    assert "bad-archive" in install("cuda==12.9", code=1).ids and not list(user.drive.glob("**/*out.dll"))


def holding(user, mode, file):
    process = user.start([user.tool("hold"), mode, file], stdin=subprocess.PIPE)
    assert process.stdout.readline().strip() == "held"
    return process


def test_a_scanner_that_briefly_holds_a_file_is_waited_for(user, install):
    install("cuda==12.9", "--no-verify")
    scanner = holding(user, "open", user.data / "settings.json")
    threading.Timer(3, scanner.stdin.close).start()
    assert user("use", "system")["changed"]
    assert json.loads((user.data / "settings.json").read_text())["default"] is None


def test_a_loaded_dll_leaves_nothing_half_done(user, install):
    prefix = user.on_disk(install("cuda==12.9", "--components", "compiler").toolkit["prefix"])
    program = holding(user, "loaded", prefix / "bin/cudart64_12.dll")
    assert install("cuda==12.9").checks["files"]["result"] == "passed" and (prefix / "bin/cublas64_12.dll").exists()
    user("uninstall", "12.9")
    assert not prefix.exists()
    program.stdin.close()
    program.wait(120)
    install("cuda==12.9", "--no-verify")
    user("uninstall", "--all")
    assert not user.data.exists()


def test_ctrl_c_cancels_and_keeps_the_download(user, site, server, install):
    released = threading.Event()
    server.fault = lambda request: "libcublas" in request.path and request.send_file(only=999) and released.wait(120)
    words = [user.spelled(user.program), "install cuda==12.9 --catalog", user.spelled(site.catalog), *AGREED]
    process = user.start([user.tool("interrupt"), " ".join([*words, "--mirror", server.url])], stdin=subprocess.PIPE)
    wait_until(lambda: 999 in [file.stat().st_size for file in user.data.glob("cache/*.part")], process)
    process.stdin.close()
    process.wait(120)
    released.set()
    server.fault = None
    assert process.returncode == 130
    install("cuda==12.9", "--no-verify")
    assert server.offsets("libcublas")[-1] == 999
