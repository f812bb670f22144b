"""The single file in a root file system that holds glibc 2.28, BusyBox and nothing else."""

import json
import shutil

import pytest

from support import conda
from support.server import Server
from support.user import AGREED

SYSROOT = conda.CACHE / "portable/x86_64-conda-linux-gnu/sysroot"
GLIBC = ["ld-linux-x86-64.so.2", "libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "librt.so.1"]
GLIBC += ["libresolv.so.2", "libutil.so.1", "libnss_files.so.2"]
REQUEST = "cuda==12.9", "--components", "compiler"
ENTER = """
for place in /proc /dev; do mount --rbind $place "$0$place"; done
exec unshare --map-user=1000 --map-group=1000 --root="$0" --wd=/home env HOME=/home SHELL=/bin/sh "$@"
"""


@pytest.fixture
def root(user):
    root = user.home / "root"
    for folder in ("bin", "lib64", "proc", "dev", "tmp", "home"):
        (root / folder).mkdir(parents=True)
    for library in GLIBC:
        shutil.copy(SYSROOT / "lib64" / library, root / "lib64")
    shutil.copy("/bin/busybox", root / "bin")
    for tool in set(user.run(["/bin/busybox", "--list"]).stdout.split()) - {"busybox"}:
        (root / "bin" / tool).symlink_to("busybox")
    shutil.copy(user.program, root / "home/cudawizard.run")
    user.write(root / "etc/hosts", "127.0.0.1 localhost\n")
    return root


@pytest.mark.parametrize("bundle", ["etc/ssl/certs/ca-certificates.crt", "etc/pki/tls/certs/ca-bundle.crt"])
def test_it_installs_over_https_with_the_systems_certificates(user, real_user, root, namespace, bundle):
    def run(*command, **options):
        enter = *namespace("--mount"), "sh", "-ec", ENTER, root
        return user.run([*enter, *command], env={"no_proxy": "localhost"}, **options)

    real_user.pins(*REQUEST)
    detected = run("./cudawizard.run", "detect", "--json")
    assert json.loads(detected.stdout)["glibc"] == "2.28" and not detected.stderr
    # We need neither, but nvcc does.
    for library in ("libgcc_s.so.1", "libstdc++.so.6"):
        shutil.copy(conda.CACHE / "portable/lib" / library, root / "lib64")
    certificate = user.certificate("DNS:localhost")
    with Server(conda.CHANNEL, certificate) as server:
        mirror = server.url.replace("127.0.0.1", "localhost")
        install = "./cudawizard.run", "install", *REQUEST, "--source", "conda", "--mirror", mirror, *AGREED
        install += "--prefix", "Jürgen 用户", "--json"
        assert "certificate is not trusted" in run(*install, code=1).stdout and not server.requests
        user.write(root / bundle, certificate[0].read_text())
        checks = {check["id"]: check["result"] for check in json.loads(run(*install).stdout)["toolkits"][0]["checks"]}
    assert checks["files"] == checks["libraries"] == checks["nvcc"] == "passed"
    assert "release 12.9" in run("./cudawizard.run", "exec", "--", "nvcc", "--version").stdout
    assert (root / "home/Jürgen 用户/bin/nvcc").exists()
