"""Runs each page's commands in order, on a terminal, as someone who has the single file and two toolkits."""

import re
import shutil

import pytest

from support import conda
from support.desktop import desktop
from support.manual import PAGES, commands_of
from support.sandbox import Sandbox
from support.user import ROOT

NEED_THE_NETWORK = r"cudawizard catalog update|packaging/(\w+/)+build|tests/(\w+/)?run|\.ci/run"
# tests/windows runs these.
FOR_WINDOWS = r"call |.*Invoke-Expression"
OPEN_A_WINDOW = r"(cudawizard|packaging/run)( tray| wizard.*| profile.ini)?$"
IN_THE_CHECKOUT = r"packaging/|tests/|cmake "
PLACEHOLDERS = {
    r" \[.*?\]": "",
    "COMMAND": "install",
    "SHELL": "bash",
    "PATH": ".venv/bin/python",
    "PREFIX": "~/.local/share/cudawizard/toolkits/cuda-12.9-cudnn-9.10",
    "NAME": "cuda-12.8",
    "FOLDER": "~/.local/share/cudawizard/toolkits/cuda-12.8",
    "DIR": "~/pictures",
    "manifests": "~/manifests",
}


def runnable(page):
    lines = [line for line in commands_of(page) if not re.match(f"{NEED_THE_NETWORK}|{FOR_WINDOWS}", line)]
    # Nothing can follow the command that removes the program.
    return sorted(lines, key=lambda line: "uninstall --all" in line)


@pytest.fixture
def reader(plain_user, single_file, tmp_path):
    user = plain_user
    user.program = shutil.copy(single_file, user.home)
    shutil.copy(single_file, user.home / "cudawizard.run")
    user.pins("tensorflow==2.18")
    user.install("cuda==12.8", "--components", "compiler", "--no-verify")
    user.install("cuda==12.9", "cudnn==9.10", "--no-verify")

    for folder in ("examples", "packaging"):
        shutil.copytree(ROOT / folder, user.home / folder)
    user.python().parent.parent.rename(user.home / ".venv")
    user.write("profile.ini", "cuda = 12.9\ncudnn = 9.10\naccept_license = yes\n")
    user.write("requirements.txt", "numpy\ntensorflow==2.18.0\n")
    user.write("inventory", "localhost ansible_connection=local ansible_python_interpreter=/usr/bin/python3\n")
    user.write("Makefile", "all:\n\tnvcc --version\n")
    user.write("x.cu", "int main() {}\n")
    shutil.unpack_archive(ROOT / "tests/data/nvidia-manifests.tar.xz", user.home / "manifests")
    with desktop(tmp_path) as at_desktop:
        user.env.update(DISPLAY=at_desktop.env["DISPLAY"], CUDAWIZARD_MIRROR=user.mirror, GITHUB_ENV="github.env")
        user.env.update(CUDAWIZARD_BUILD_CACHE=conda.CACHE)
        yield user


@pytest.mark.parametrize("page", filter(runnable, PAGES), ids=lambda page: page.name)
def test_the_commands_work(reader, page, namespace):
    sandbox = Sandbox(reader.home.parent, namespace)
    answers = reader.write("answers", "y\ny\n")
    for line in runnable(page):
        wrapper, code = (), 0
        for placeholder, value in PLACEHOLDERS.items():
            line = re.sub(rf"{placeholder}(?![\w$])", value, line)
        if re.match(OPEN_A_WINDOW, line):
            line, code = f"timeout 5 {line}", 124
        if re.match(f"(timeout 5 )?({IN_THE_CHECKOUT})", line):
            line = f"cd {ROOT} && {line}"
        if line.startswith("sudo "):
            line, wrapper = line.removeprefix("sudo "), sandbox.wrapper(root=True)
        with answers.open() as typed:
            command = *wrapper, "script", "-qec", 'bash -ic "$LINE"', "/dev/null"
            reader.run(command, env={"LINE": line}, stdin=typed, code=code)
