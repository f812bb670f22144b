"""Written by cudawizard, so that the CUDA libraries inside pip's wheels come before those of the active toolkit.

LD_LIBRARY_PATH beats the search path that a wheel's libraries carry, and the loader reads it only when a process
starts. So a Python whose wheels have one of the toolkit's libraries starts once more, with their folders in front.
Every Python on the machine runs this, so it is also valid in 2.7, and imports nothing that is not loaded already.
"""

import os
import sys

AS_FOUND = "_CUDAWIZARD_LIBRARY_PATH_AS_FOUND"


def names_in(folder):
    # type: (str) -> list[str]
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


def wheel_library_folders():
    # type: () -> list[str]
    folders = []  # type: list[str]
    for site in filter(os.path.isabs, sys.path):
        for name in names_in(site):
            package = os.path.join(site, name)
            if name == "nvidia":
                folders += [os.path.join(package, part, "lib") for part in names_in(package)]
            elif name == "torch":
                folders.append(os.path.join(package, "lib"))
            elif name.endswith((".libs", "_libs")):
                folders.append(package)
    return folders


def restart_with_wheels_first():
    # type: () -> None
    toolkit = os.environ.get("_CUDAWIZARD_SET_LD_LIBRARY_PATH", "")
    entries = os.environ.get("LD_LIBRARY_PATH", "").split(":")
    if not toolkit or toolkit not in entries:
        return
    place = entries.index(toolkit)
    folders = [folder for folder in wheel_library_folders() if folder not in entries[:place]]
    ours = set(name for name in names_in(toolkit) if ".so" in name) if folders else set()
    hidden = [folder for folder in folders if ":" not in folder and ours.intersection(names_in(folder))]
    # A program that merely embeds Python must not be started again.
    if not hidden or not os.path.basename(os.readlink("/proc/self/exe")).startswith(("python", "pypy")):
        return
    with open("/proc/self/cmdline", "rb") as file:
        arguments = file.read().split(b"\0")[:-1]
    changes = {AS_FOUND: ":".join(entries), "LD_LIBRARY_PATH": ":".join(entries[:place] + hidden + entries[place:])}
    os.execve(sys.executable, arguments, dict(os.environ, **changes))


def run_the_next_sitecustomize():
    # type: () -> None
    """This one hides any other, which would have run without it."""
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != here]
    this = sys.modules.pop("sitecustomize")
    try:
        __import__("sitecustomize")
    except ImportError as problem:
        if "sitecustomize" not in str(problem):
            raise
    finally:
        sys.modules.setdefault("sitecustomize", this)


if AS_FOUND in os.environ:
    # The loader has read it. Programs that this Python starts get it as it was.
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop(AS_FOUND)
elif os.path.exists("/proc/self/exe"):
    restart_with_wheels_first()
run_the_next_sitecustomize()
