"""NVIDIA's installer for Windows."""

import pytest

from support.runfiles import OldSite, table
from support.wine import cuda_parts, standin

EXE = "--source", "exe", "--no-verify"


@pytest.fixture
def publish(user, site):
    """Gives the variables with which the stand-in installs that release."""
    user.env["STANDIN_CALLS"] = r"C:\calls"

    def run(release):
        row = next(row for row in table("cuda-installers.tsv", site.platform) if row["release"] == release)
        OldSite(site).put("cuda-installers.tsv", row, standin("program.exe"))
        for members in [*cuda_parts(release).values(), {"bin/cudnn64_7.dll": b"by hand"}]:
            for name, contents in members.items():
                user.write(user.drive / f"payload/v{release[:4]}" / name, contents)
        return {"STANDIN_TREE": r"C:\payload"}

    return run


@pytest.mark.parametrize("code", [0, 3010])
def test_it_runs_silently_and_gives_a_toolkit_of_ours(user, install, publish, code):
    answer = install("cuda==11.2.2", "--no-verify", env=publish("11.2.2") | {"STANDIN_EXIT": code})
    assert (user.drive / "calls").read_text().split() == answer.toolkit["installer_arguments"]
    assert "needs-administrator" in answer.ids and "V11.2.2" in user.text("exec", "--", "nvcc", "--version").stdout
    assert not list(user.on_disk(answer.toolkit["prefix"]).rglob("cudnn*"))
    assert user("verify", code=None).checks["files"]["result"] == "passed"
    assert not install("cuda==11.2.2", "--no-verify")["changed"]


def test_the_code_is_shown_in_hex_with_its_causes(user, install, publish):
    publish("12.8.1")
    failure = install("cuda==12.8.1", *EXE, env={"STANDIN_EXIT": 3772776473}, code=1).finding("installer-failed")
    assert "0xE0E00019" in failure["message"] and "no NVIDIA GPU" in failure["fix"]
    names = (user.drive / "calls").read_text().split()
    assert "cudart_12.8" in names and not [name for name in names[2:] if "-" in name or "Driver" in name]


def test_exit_0_with_nothing_installed_is_a_failure(user, install, publish):
    variables = publish("11.2.2")
    file = user.write("cuda_11.2.2_mine.exe", standin("program.exe") + b"mine")
    assert "nothing usable" in install("--cuda-file", file, *EXE, code=1).finding("installer-failed")["message"]
    assert not user("list").ours and install("--cuda-file", file, *EXE, env=variables).toolkit["cuda"] == "11.2.2"
