"""Only what we recorded is ever deleted or overwritten."""

import os
import re
import shutil

import pytest

from support.user import ROOT, contents, description

BOTH = "cuda==12.9", "cudnn==9.10"
HEX = "ab" * 32
LOOKALIKES = [
    *(f"logs/2020010{day}-120000-{number}.log" for day in (1, 2) for number in range(30)),
    "logs/training.log",
    "cache/conda/pkgs/mine.conda",
    "cache/film.part",
    f"cache/{HEX}.part",
    "cache/driver.run",
    f"store/{HEX}/thesis.tex",
    f"store/{HEX}.partial/thesis.tex",
    "prefixes/notes.txt",
    "catalog/cuda/redistrib_1.0.0.json.txt",
    "ties/0123456789abcdef/activate.sh",
    "toolkits/mine/.cudawizard/notes",
    "toolkits/.cuda-12.9.cudawizard-staging/mine",
    "toolkits/.cuda-12.9.cudawizard-removed/mine",
    "activity.json",
    "activity.json.new",
    "settings.json.backup",
    "settings.json.new",
    "env.sh.backup",
    "program.old.1/mine",
]


def test_a_home_that_holds_the_users_files_is_shared(user, install):
    for name in LOOKALIKES:
        user.write(user.data / name, "mine")
    before = contents(user.data)
    install("cuda==12.9")
    install("cuda==12.9", "--components", "standard,npp")
    user("clean")
    assert user("list").ids == [] and "V12.9.1" in user.shell("nvcc")
    assert "activity.json" in user("uninstall", "--all").finding("files-kept")["message"]
    assert contents(user.data) == before


@pytest.mark.parametrize("name", ["env.sh", "env.fish", "settings.json", "store.lock"])
@pytest.mark.parametrize("text", ["export A=1\n", '{"format": 1, "theme": "dark"}'])
def test_a_home_in_which_our_names_are_taken_is_refused_before_anything_is_written(user, install, name, text):
    mine = user.write(user.data / name, text)
    before = contents(user.home)
    assert str(mine) in install("cuda==12.9", code=1)["findings"][0]["message"] and contents(user.home) == before
    for command in (["clean"], ["use", "system"], ["uninstall", "--all"]):
        user(*command, code=None)
        assert mine.read_text() == text


def test_copies_that_the_user_made_of_our_files_are_the_users(user, install):
    answer = install(*BOTH, "--modulefiles", "modules")
    originals = [answer.prefix, answer["log"], user.data / "env.sh", user.data / "settings.json"]
    originals += [*user.home.glob("modules/*/*"), *user.data.glob("prefixes/*"), next(user.data.glob("store/*"))]
    copies = [f"{path}.bak" for path in originals]
    for original, copy in zip(originals, copies, strict=True):
        user.run(["cp", "-a", original, copy])
    before = {path: held for path, held in contents(user.home).items() if ".bak" in str(path)}
    assert len(user("list").ours) == 1
    user("uninstall", "12.9")
    user("uninstall", "--all")
    assert contents(user.home) == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text.replace(",", "", 1),
        lambda text: text.replace('"default"', '"defualt"'),
        lambda text: text.replace('"file"', '"flie"'),
        lambda text: re.sub(r'"ties": \[\s*\]', '"ties": "none"', text),
        lambda text: "",
    ],
)
def test_damaged_settings_are_an_error_and_stay_as_they_are(user, install, where, damage):
    install("cuda==12.9")
    settings = user.data / "settings.json"
    settings.write_text(damage(settings.read_text()))
    before = contents(user.home)
    for command in (["install", "cuda==12.8", *where], ["list"], ["use", "12.9"], ["uninstall", "--all"], ["clean"]):
        finding = user(*command, code=1).finding("damaged-settings")
        assert str(settings) in finding["message"] and "move it away" in finding["fix"]
    assert contents(user.home) == before
    settings.unlink()
    user("uninstall", "--all")
    assert not user.data.exists() and not (user.home / ".bashrc").read_text()


def test_settings_that_an_editor_saved_are_read(user, install):
    install("cuda==12.9")
    settings = user.data / "settings.json"
    settings.write_bytes(settings.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert user("status")["default"] == "cuda-12.9" and user("use", "system")["changed"]


def test_a_damaged_record_is_never_overwritten_and_keeps_its_packages(user, install):
    prefix = install("cuda==12.9").prefix
    record = user.write(prefix / ".cudawizard/toolkit.json", "{")
    assert user("list").ids == ["damaged-record"]
    finding = install("cuda==12.9", code=1).finding("damaged-record")
    assert str(record) in finding["message"] and "cudawizard uninstall" in finding["fix"]
    assert user("clean")["freed_bytes"] == 0 and record.read_text() == "{"
    user("uninstall", prefix)
    assert not prefix.exists() and install("cuda==12.9")["download_bytes"] == 0


def test_a_damaged_list_stops_a_removal_until_it_is_repaired(user, install):
    prefix = install("cuda==12.9").prefix
    mine, files = user.write(prefix / "bin/mine", "mine"), user.write(prefix / ".cudawizard/files.json", "[")
    for answer in (
        user("uninstall", "12.9", code=1),
        user("uninstall", "--all", code=1),
        install("cuda==12.9", code=1),
    ):
        assert str(files) in answer.finding("damaged-record")["message"]
    assert "V12.9.1" in user.shell("nvcc") and user("repair", "12.9")["changed"]
    user("uninstall", "--all")
    assert list(contents(user.home)) == [mine]


def edit(path, text="// mine\n"):
    path.chmod(0o755)
    with path.open("a") as file:
        file.write(text)


@pytest.mark.parametrize("file", ["include/cudnn_version.h", "lib64/libcudnn.so.9"])
@pytest.mark.parametrize("edited", [0, 1])
def test_an_edit_in_one_toolkit_stays_in_that_one(user, install, file, edited):
    prefixes = [install(*BOTH).prefix, install("cuda==12.8", "cudnn==9.10").prefix]
    install(*BOTH, "--components", "standard,npp")
    untouched = prefixes[1 - edited]
    before = (untouched / file).read_bytes()
    edit(prefixes[edited] / file)
    assert (untouched / file).read_bytes() == before
    assert user("verify", untouched, code=None).checks["files"]["result"] == "passed"


def test_the_store_keeps_no_copy_of_its_own_once_a_toolkit_could_share_it(user, install):
    install(*BOTH)
    assert install("cuda==12.8", "cudnn==9.10", "--dry-run").toolkit["peak_disk_bytes"] > 0
    library = install("cuda==12.8", "cudnn==9.10").prefix / "lib64/libcudnn.so.9"
    user("uninstall", "12.9")
    assert library.samefile(next(user.data.glob("store/*/files/*/lib/libcudnn.so.9")))


def test_uninstall_keeps_and_names_what_was_edited_and_names_what_was_swapped(user, install):
    prefix = install(*BOTH).prefix
    header = (prefix / "include/cudnn_version.h").resolve()
    edit(header)
    edit(prefix / "lib64/big.a")
    answer = user("uninstall", "12.9")
    assert "cudnn_version.h" in answer.finding("files-kept")["message"]
    assert "big.a" in answer.finding("changed-files-removed")["message"]
    assert list(contents(prefix)) == [header] and header.read_text().endswith("// mine\n")


@pytest.mark.parametrize("command", ["repair", "rerun", "extension"])
def test_an_edited_header_is_set_aside_and_not_lost(user, install, command):
    header = install(*BOTH).prefix / "include/cudnn_version.h"
    original = header.read_text()
    edit(header)
    more = ["--components", "standard,npp"] * (command == "extension")
    answer = user("repair") if command == "repair" else install(*BOTH, *more)
    assert "cudnn_version.h.yours" in answer.finding("files-set-aside")["message"]
    assert (header.read_text(), header.with_suffix(".h.yours").read_text()) == (original, original + "// mine\n")


def test_a_link_in_the_place_of_our_folder_is_never_followed(user, install):
    prefix = install(*BOTH).prefix
    shutil.move(prefix / "nvvm", user.home / "nvvm")
    (prefix / "nvvm").symlink_to(user.home / "nvvm")
    before = description(user.home / "nvvm/libdevice/libdevice.10.bc")[:4]
    install(*BOTH, "--components", "standard,npp")
    user("uninstall", "--all")
    assert description(user.home / "nvvm/libdevice/libdevice.10.bc")[:4] == before
    assert os.readlink(prefix / "nvvm.yours") == str(user.home / "nvvm")


def test_a_compiler_in_the_home_is_named_when_it_stays(user, install):
    install("cuda==12.9")
    compiler = user.write(user.data / "compilers/gcc-12/bin/x", "mine")
    assert "compilers/gcc-12" in user("uninstall", "--all").finding("files-kept")["message"]
    assert list(contents(user.home)) == [compiler]


@pytest.mark.parametrize("listed", [None, "/mine\n"])
def test_a_conda_client_leaves_no_line_in_the_users_list(user, listed):
    script = '#!/bin/sh\nmkdir -p ~/.conda; echo "$4" >>~/.conda/environments.txt; exit 1\n'
    client = user.write("bin/mamba", script, 0o755)
    file = user.write(".conda/environments.txt", listed) if listed else user.home / ".conda"
    request = "cuda==12.9", "--source", "conda", "--yes", "--accept-license"
    assert user("install", *request, env={"PATH": f"{client.parent}:/usr/bin:/bin"}, code=1).ids == [
        "conda-client-failed"
    ]
    assert file.read_text() == listed if listed else not file.exists()


def test_only_ownership_and_the_code_that_fills_scratch_folders_can_destroy_a_file():
    destroying = (
        r"overwrite\.h|<QSaveFile>|QFile::(remove|rename|resize)|removeRecursively|fs::(remove|rename)|\bunlink\("
    )
    sources = [path for folder in ("app", "core") for path in (ROOT / folder).rglob("*.*")]
    assert {path.stem for path in sources if re.search(destroying, path.read_text())} == {
        *("ownership", "ownership_tree", "files_linux", "files_windows", "system_linux", "system_windows"),
        *("extract", "installer_tree", "runfile_linux", "exe_windows"),
        # Takes back what NVIDIA's installer was seen to do outside its folder.
        "installer_traces_linux",
    }
