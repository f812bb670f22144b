"""Homes and toolkits that are copied, moved, linked, or away for a while."""

import shutil

import pytest

from support.user import contents


@pytest.fixture
def furnished(user, install):
    """12.8 lies outside the home and is tied; 12.9 lies inside and is the default."""
    user.write(".bashrc", "# mine\n")
    install("cuda==12.8", "--prefix", "cuda", "--python", user.python(), "--modulefiles", "modules")
    install("cuda==12.9")


def assert_works(user):
    listing = user("list")
    assert not listing.ids and [len(each["environments"]) for each in listing.ours] == [1, 0]
    assert user.nvcc_in_each_shell() == ["12.9.1"] * 3
    assert "V12.8.1" in user.shell(". venv/bin/activate; nvcc")
    for toolkit in listing.ours:
        script = f'. "{toolkit["prefix"]}/activate.sh"; cd "$CUDA_HOME"; pwd -P'
        assert user.run(["sh", "-c", script]).stdout == toolkit["prefix"] + "\n"
        assert user("verify", toolkit["name"], code=None).checks["files"]["result"] == "passed"
    assert (user.home / ".bashrc").read_text().count("\n") == 2


def assert_leaves_nothing(user, *folders):
    user("uninstall", "--all")
    assert (user.home / ".bashrc").read_text() == "# mine\n"
    assert "cudawizard" not in (user.home / "venv/bin/activate").read_text()
    assert not [path for folder in (*folders, user.home / "cuda", user.home / "modules") for path in contents(folder)]


@pytest.mark.parametrize(
    "command",
    [["uninstall", "--all"], ["uninstall", "12.9"], ["repair"], ["clean"], ["use", "system"], ["uninstall", "cuda"]],
)
@pytest.mark.parametrize("how", ["-a", "-al"])
def test_a_copy_of_a_home_acts_only_on_itself(user, furnished, tmp_path, command, how):
    user.write(".config/autostart/cudawizard.desktop", f'Exec=env "CUDAWIZARD_HOME={user.data}" x tray')
    before = contents(user.home)
    user.run(["cp", how, user.data, tmp_path / "copy"])
    there = {"env": {"CUDAWIZARD_HOME": tmp_path / "copy"}}
    assert [each["prefix"] for each in user("list", **there).ours] == [str(tmp_path / "copy/toolkits/cuda-12.9")]
    user(*command, **there)
    for refused in ("uninstall", "repair"):
        assert user(refused, user.home / "cuda", code=2, **there).ids == ["not-ours"]
    user("uninstall", "--all", **there)
    assert contents(user.home) == before and not (tmp_path / "copy").exists()


def test_a_copy_cannot_install_over_a_toolkit_of_its_original(user, furnished, install, tmp_path):
    user.run(["cp", "-a", user.data, tmp_path / "copy"])
    answer = install("cuda==12.9", "--prefix", "cuda", env={"CUDAWIZARD_HOME": tmp_path / "copy"}, code=2)
    assert str(user.data) in answer.finding("bad-prefix")["message"]


@pytest.mark.parametrize("how", [["mv"], ["cp", "-a"]])
def test_a_users_whole_folder_is_mended_in_its_new_place(user, furnished, tmp_path, how):
    old = user.home
    user.run([*how, old, tmp_path / "new"])
    before = contents(old)
    user.home = user.env["HOME"] = tmp_path / "new"
    assert "cudawizard repair" in user("status").finding("home-moved")["fix"]
    assert user("verify", code=4).checks["files"]["result"] == "failed"
    assert user("repair")["download_bytes"] == 0
    assert_works(user)
    assert_leaves_nothing(user, user.home / ".local")
    assert contents(old) == before


def test_a_renamed_home_is_mended(user, furnished):
    user.env["CUDAWIZARD_HOME"] = user.data.rename(user.home / "renamed")
    assert {"home-moved", "toolkit-moved"} == set(user("list").ids)
    user("repair")
    assert_works(user)
    assert_leaves_nothing(user, user.home / "renamed")


@pytest.mark.parametrize("part", ["", "toolkits", "toolkits/cuda-12.9", "store", "../../../cuda"])
def test_what_is_moved_and_linked_back_keeps_working(user, furnished, install, tmp_path, part):
    link = (user.data / part).resolve()
    link.rename(tmp_path / "big")
    link.symlink_to(tmp_path / "big")
    assert_works(user)
    assert install("cuda==12.9")["download_bytes"] == 0
    install("cuda==12.9", "--components", "standard,npp")
    assert_works(user)
    assert_leaves_nothing(user, tmp_path / "big")
    assert link.is_symlink() and link.exists()


@pytest.mark.parametrize("new, name", [("renamed", "12.8"), ("far/away", "far/away")])
def test_a_moved_toolkit_says_so_and_is_mended(user, furnished, new, name):
    (user.home / "far").mkdir()
    (user.home / "cuda").rename(user.home / new)
    assert user("list").ids == ["toolkit-moved" if name == "12.8" else "toolkit-away"]
    assert user("repair", name)["changed"]
    assert_works(user)
    assert_leaves_nothing(user, user.home / new)


def test_a_renamed_toolkit_is_really_removed(user, furnished):
    (user.home / "cuda").rename(user.home / "renamed")
    assert str(user.home / "renamed") in user("uninstall", "12.8").finding("moved-toolkit-removed")["message"]
    assert not (user.home / "renamed").exists() and not user("list").ids


@pytest.mark.parametrize("command", [["clean"], ["repair"], ["uninstall", "12.9"], ["uninstall", "--all"]])
def test_a_toolkit_whose_disk_is_away_comes_back_with_it(user, install, tmp_path, command):
    install("cuda==12.9")
    install("cuda==12.8", "--prefix", "disk/cuda", "--modulefiles", "modules")
    (user.home / "disk").rename(tmp_path / "unmounted")
    (user.home / "disk").mkdir()
    user(*command)
    assert (user.home / "modules/cuda/12.8.1").exists() == ("--all" not in command)
    assert "toolkit-away" in user("list").ids and user("uninstall", "cuda-12.8", code=1).ids == ["toolkit-away"]
    assert install("cuda==12.8", "--dry-run").toolkit["name"] == "cuda-12.8.1"
    (tmp_path / "unmounted").rename(user.home / "disk")
    assert "cuda-12.8" in [each["name"] for each in user("list").ours]
    assert "V12.8.1" in (user.text("exec", "12.8", "--", "nvcc").stdout if "--all" in command else user.shell("nvcc"))


def test_a_toolkit_that_is_gone_for_good_is_forgotten_by_its_folder(user, install):
    prefix = install("cuda==12.8", "--prefix", "cuda").prefix
    shutil.rmtree(prefix)
    assert user("uninstall", prefix)["removed"] == [] and not user("list").ids


def test_a_home_behind_a_dead_link_is_not_made_anew(user, install, tmp_path):
    user.data.parent.mkdir(parents=True)
    user.data.symlink_to(tmp_path / "unmounted/home")
    assert install("cuda==12.9", code=1).ids == ["dead-link"] and not (tmp_path / "unmounted").exists()


@pytest.mark.parametrize("part", ["toolkits", "toolkits/cuda-12.9"])
def test_a_copy_leaves_what_its_original_links_to(user, furnished, tmp_path, part):
    (user.data / part).rename(tmp_path / "big")
    (user.data / part).symlink_to(tmp_path / "big")
    user.run(["cp", "-a", user.data, tmp_path / "copy"])
    before = contents(tmp_path / "big")
    user("uninstall", "--all", env={"CUDAWIZARD_HOME": tmp_path / "copy"})
    assert contents(tmp_path / "big") == before
    assert_works(user)
