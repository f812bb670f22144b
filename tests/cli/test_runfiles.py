import os
import re
import signal
import time

import pytest

from support.runfiles import is_perl_generation, makeself, runfile, table, with_installer
from support.user import snapshot

RUNFILE = "--source", "runfile"
RELEASES = [row["release"] for row in table("cuda-installers.tsv") if row["kind"] == "local"]
GENERATIONS = ["10.0.130", "11.0.3"]


def calls(user):
    path = user.env["STANDIN_CALLS"]
    return path.read_text().splitlines() if path.exists() else []


def assert_whole(user, prefix, release):
    assert f"V{release}" in user.run([prefix / "bin/nvcc", "--version"]).stdout
    assert (prefix / "lib64/libcublas.so").exists() and (prefix / "include/cuda_runtime.h").exists()
    assert (prefix / "lib64/libcupti.so").exists() and not [path for path in prefix.rglob("*") if not path.exists()]
    assert not [path for path in prefix.rglob("*") if re.search("uninstall|NVIDIA-Linux|Makefile", path.name)]
    assert not (user.data / "cache").exists()


@pytest.mark.parametrize("release", RELEASES)
def test_each_release_gets_the_proven_command(user, old, install_old, release):
    old.cuda(release)
    prefix = install_old(f"cuda=={release}", *RUNFILE).prefix
    place = "--toolkitpath=P" if is_perl_generation(release) else "--installpath=P --no-man-page"
    assert re.sub(r"=\S+", "=P", calls(user)[0]) == f"{release} --silent --override --toolkit {place}"
    assert_whole(user, prefix, release)


def test_patches_run_in_order(user, old, install_old):
    old.cuda("9.0.176")
    answer = install_old("cuda==9.0")
    assert (answer.toolkit["source"], len(answer.toolkit["downloads"])) == ("runfile", 5)
    assert [re.sub(r"=\S+", "", call) for call in calls(user)[1:]] == [
        "9.0.176 --silent --accept-eula --installdir"
    ] * 4
    assert (answer.prefix / "include/patch-level").read_text() == "4"
    assert not install_old("cuda==9.0")["changed"] and len(calls(user)) == 5


def test_a_patch_with_no_checksum_is_left_out(old, install_old, server):
    old.cuda("10.2.89")
    assert "cuda_10.2.1_linux.run" in install_old("cuda==10.2").finding("patch-left-out")["message"]
    assert not server.offsets("patches")


@pytest.mark.parametrize("root", [False, True])
def test_a_patch_of_the_new_kind_runs_once_it_has_a_checksum(old, install_old, root):
    old.cuda("10.2.89", every_patch=True)
    assert (install_old("cuda==10.2", root=root).prefix / "include/patch-level").read_text() == "2"


@pytest.mark.parametrize("release", ["8.0.61", *GENERATIONS])
def test_a_tiny_noexec_tmp_a_display_and_an_awkward_path_do_no_harm(user, old, install_old, release):
    old.cuda(release)
    env = {"DISPLAY": ":99", "SUDO_USER": "someone", "CUDAWIZARD_HOME": user.home / "it's $(touch pwned) here"}
    prefix = install_old(f"cuda=={release}", tmp="size=16k,noexec", env=env).prefix
    assert calls(user) and not list(user.home.rglob("pwned"))
    assert_whole(user, prefix, release)


@pytest.mark.parametrize("release", GENERATIONS)
def test_exit_0_with_nothing_installed_is_noticed(user, old, install_old, release):
    old.cuda(release)
    assert_whole(user, install_old(f"cuda=={release}", env={"STANDIN_FAULT": "silent"}).prefix, release)


def test_a_failure_quotes_the_log_and_says_what_it_means(user, old, install_old):
    old.cuda("11.0.3", runfile("11.0.3", parts="hidden"))
    failure = install_old("cuda==11.0", env={"STANDIN_FAULT": "full"}, code=1).finding("installer-failed")
    assert "[ERROR]: Unable to write" in failure["message"] and "disk is full" in failure["fix"]
    assert not user("list").ours and install_old("cuda==11.0")["download_bytes"] == 0


def test_a_corrupt_payload_is_told_from_a_full_disk(old, install_old):
    contents = runfile("11.0.3")
    old.cuda("11.0.3", contents[:-5000] + bytes(5000))
    assert "corrupt" in install_old("cuda==11.0", code=1).finding("installer-failed")["fix"]


def test_it_shows_progress_and_can_be_cancelled(user, old, from_site, sandbox):
    old.cuda("11.0.3")
    command = [*sandbox.wrapper(), user.program, "install", "cuda==11.0", *from_site]
    process = user.start(command, env={"STANDIN_FAULT": "slow"})
    # The download counts for 63 % of the whole.
    while process.poll() is None and (
        len(calls(user)) < 2 or (user("status")["in_progress"] or {}).get("fraction", 0) < 0.85
    ):
        time.sleep(0.1)
    process.send_signal(signal.SIGINT)
    assert process.wait() == 130
    status = f"/proc/{calls(user)[1].split()[1]}/status"
    assert not os.path.exists(status) or "zombie" in user.run(["cat", status], code=None).stdout
    assert not list(user.data.glob("store/*")) and not list((sandbox / "/tmp").glob("cuda*"))


def test_without_libxml2_the_payload_is_unpacked(user, old, install_old):
    old.cuda("13.0.2")
    hide = 'for file in /usr/lib/*/libxml2.so.2*; do mount --bind /dev/null "$file"; done'
    answer = install_old("cuda==13.0.2", *RUNFILE, setup=hide)
    assert "libxml2.so.2" in answer.stderr and not calls(user)
    assert_whole(user, answer.prefix, "13.0.2")


def test_anothers_log_is_left_alone_and_ours_is_removed(user, old, install_old, sandbox):
    old.cuda("11.0.3")
    old.cuda("11.1.1")
    old.cuda("10.0.130")
    install_old("cuda==11.0")
    install_old("cuda==10.0")
    assert len(calls(user)) == 2 and not list((sandbox / "/tmp").glob("cuda*"))
    log = user.write(sandbox / "/tmp/cuda-installer.log", "theirs", 0o444)
    assert_whole(user, install_old("cuda==11.1").prefix, "11.1.1")
    assert len(calls(user)) == 2 and log.read_text() == "theirs"


@pytest.mark.parametrize("parts", ["builds", "hidden"])
def test_root_leaves_the_system_as_it_was(user, old, install_old, sandbox, parts):
    old.cuda("11.7.0", runfile("11.7.0", parts=parts))
    (sandbox / "/usr/local/cuda").symlink_to("cuda-12.1")
    answer = install_old("cuda==11.7.0", *RUNFILE, root=True)
    assert_whole(user, answer.prefix, "11.7.0")
    assert os.readlink(sandbox / "/usr/local/cuda") == "cuda-12.1" and not snapshot(sandbox / "/etc")
    assert bool(calls(user)) == ("cuda-11-7.conf were undone" in answer.stderr) == (parts == "hidden")


def test_cublas_lands_in_the_tree_and_its_absence_fails(user, old, install_old):
    old.cuda("10.2.89")
    prefix = install_old("cuda==10.2", env={"STANDIN_FAULT": "cublas"}).prefix
    assert user("verify", env={"PATH": "/nowhere"}, code=None).checks["libraries"]["result"] == "passed"
    (prefix / "lib64/libcublas.so.10").unlink()
    assert "libcublas.so.10" in user("verify", code=4).checks["libraries"]["detail"]


def test_a_wrong_manifest_is_never_installed_from(user, site, install, server):
    manifest = site.catalog / "cuda/redistrib_12.9.1.json"
    user.write(site.mirror / "compute/cuda/redist/redistrib_12.9.1.json", manifest.read_text())
    right = site.manifests["cuda", "12.9.1"]["cuda_nvcc"]["linux-x86_64"]["sha256"]
    manifest.write_text(manifest.read_text().replace(right, "0" * 64))
    finding = install("cuda==12.9", code=1).finding("checksum-mismatch")
    assert all(part in finding["message"] for part in (server.url, right, "0" * 64))
    assert "catalog update" in finding["fix"] and len(server.offsets("cuda_nvcc-")) == 2 and not user("list").ours


@pytest.mark.parametrize("release", ["9.0.176", "10.1.243", "11.0.3"])
def test_a_local_runfile_is_known_by_its_contents_and_never_run_to_plan(user, install_old, server, release):
    file = user.write("my download", runfile(release))
    assert install_old("--cuda-file", file, command="plan").toolkit["cuda"] == release and not calls(user)
    assert_whole(user, install_old("--cuda-file", file).prefix, release)
    assert not server.requests and file.exists()


def test_wrong_local_runfiles_are_refused_by_name(user, install_old):
    whole = runfile("11.0.3")
    for contents, reason in [
        (b"<!DOCTYPE html>", "web page"),
        (whole[:30_000], "cut short"),
        (makeself({"x": b""}, "./x"), "does not hold"),
        (with_installer("11.0.3", {"builds/version.txt": b"CUDA Version 7.5.18"}), "7.5.18"),
    ]:
        message = install_old("--cuda-file", user.write("x.run", contents), code=2).finding("bad-local-file")["message"]
        assert "x.run" in message and reason in message
    known = user.write("cuda_11.0.3_450.51.06_linux.run", whole)
    assert install_old("--cuda-file", known, code=1).ids == ["checksum-mismatch"]
    assert "cuda-mismatch" in install_old("cuda==11.1", "--cuda-file", user.write("x.run", whole), code=3).ids


@pytest.mark.parametrize(
    "cuda, cudnn, built_for",
    [
        ("9.0.176", "7.3.1.20", "9.0"),
        ("11.0.3", "8.0.5.39", "11.0"),
        ("11.5.2", "8.3.2.44", "11.5"),
        ("11.8.0", "8.6.0.163", "11"),
    ],
)
def test_every_cudnn_layout_keeps_its_links(user, old, install_old, cuda, cudnn, built_for):
    old.cuda(cuda)
    renamed = user.write("renamed", old.cudnn(cudnn, built_for).read_bytes())
    prefix = install_old(f"cuda=={cuda}", f"cudnn=={cudnn}", *RUNFILE).prefix
    assert os.readlink(prefix / "lib64/libcudnn.so") == f"libcudnn.so.{cudnn[0]}" and list(
        prefix.glob("include/cudnn*")
    )
    assert install_old(f"cuda=={cuda}", "--cudnn-file", renamed, *RUNFILE, command="plan").toolkit["cudnn"] == cudnn
    assert "cudnn-mismatch" in install_old("cuda==12.9", "--cudnn-file", renamed, code=3).ids


def test_changing_cudnn_never_leaves_two_versions(user, old, install_old):
    old.cuda("10.1.243")
    old.cudnn("8.0.5.39", "10.1")
    old.cudnn("7.5.0.56", "10.1")
    prefix = install_old("cuda==10.1", "cudnn==8.0.5", "--prefix", user.home / "cuda").prefix
    (prefix / "lib64/libcudnn_ops_infer.so.8").write_text("copied by hand")
    install_old("cuda==10.1", "cudnn==7.5.0", "--prefix", prefix)
    assert sorted(path.name for path in prefix.rglob("*cudnn*") if path.parent.name in ("lib", "include")) == [
        "cudnn.h",
        "libcudnn.so",
        "libcudnn.so.7",
        "libcudnn.so.7.5.0",
        "libcudnn_ops_infer.so.8.yours",
    ]
    assert len(calls(user)) == 1


@pytest.mark.parametrize("root", [False, True], ids=["inner installer", "payload"])
def test_the_tools_are_in_bin_and_each_library_is_described(user, old, install_old, root):
    old.cuda("12.4.1")
    prefix = install_old("cuda==12.4.1", *RUNFILE, root=root).prefix
    assert bool(calls(user)) != root and (prefix / "nsight-compute-2024.1.1").is_dir()
    assert user.shell("compute-sanitizer; ncu; nsys").split() == ["sanitizer", "ncu", "nsys"]
    described = {"PKG_CONFIG_PATH": prefix / "pkgconfig"}
    for name in ("cudart", "cublas", "cufft", "cuda"):
        folder, library = user.run(["pkg-config", "--libs", f"{name}-12.4"], env=described).stdout.split()
        assert library == f"-l{name}" and os.path.exists(f"{folder[2:]}/lib{name}.so")
    assert [path.read_text().split()[-1] for path in prefix.glob("pkgconfig/nv[jJ]it*")] == ["theirs"]
