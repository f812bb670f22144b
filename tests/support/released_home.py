"""The home that release 0.1.0 left, as a fixture. To make one with another release, in the folder tests:

unshare --map-root-user --mount python3 -m support.released_home PROGRAM data/home-VERSION.tar.xz
"""

import shutil
import subprocess
import sys
from pathlib import Path

from support.runfiles import table
from support.site import Site, library
from support.user import AGREED, User

# Records hold absolute paths, so the fixture is made and opened here, in a mount namespace.
PLACE = Path("/opt/released")


def make(program, archive):
    subprocess.run(["mount", "-t", "tmpfs", "none", PLACE.parent], check=True)
    user, site = User(PLACE), Site(PLACE)
    user.program = program
    for release in ("12.8.1", "12.9.1"):
        site.cuda(release)
        site.put(
            "cuda", release, "libcublas", library("libcublas.so.12", release) | library("libcublasLt.so.12", release)
        )
    site.cudnn("9.10.2.21", 12)
    where = "--catalog", site.catalog, "--mirror", site.mirror, "--source", "archives", "--no-verify", *AGREED
    user.write(".bashrc", "# mine\ncase $- in *i*) ;; *) return ;; esac\nalias l=ls")
    user.write(".profile", "# mine too\n")
    user.write("venv/pyvenv.cfg", "home = /usr/bin\n")
    user.write("venv/bin/activate", "deactivate () {\n    unset VIRTUAL_ENV\n}\nexport VIRTUAL_ENV=venv\n")
    (user.home / "venv/bin/python").symlink_to("/usr/bin/python3")

    user("install", "cuda==12.8", "cudnn==9.10", "--prefix", user.home / "cuda", *where)
    user("install", "cuda==12.9", "cudnn==9.10", "--modulefiles", "modules", *where)
    user("use", "12.8", "--python", user.home / "venv")
    user("pin", "12.8")
    user("plan", "cuda==12.9", "cudnn==9.10", "--lock", "lock.ini", *where)
    user.write("status.json", user.text("status", "--json").stdout)
    user.write("cuda/include/mine.h", "mine")
    user.write(user.data / f"cache/{table('conda-packages.tsv')[0]['sha256']}.part", "the start of a download")
    shutil.rmtree(PLACE / "all-users", ignore_errors=True)
    subprocess.run(["tar", "-cJf", archive, "--owner=0", "--group=0", "--sort=name", "-C", PLACE, "."], check=True)


if __name__ == "__main__":
    make(*(Path(argument).resolve() for argument in sys.argv[1:]))
