"""Starts each Qt Test suite of the wizard and the tray in the surroundings that it needs."""

import subprocess

import pytest

from support.desktop import desktop, look, run_suite


@pytest.fixture
def user(tmp_path):
    with desktop(tmp_path) as user:
        yield user


@pytest.mark.parametrize("suite", ["WizardTest", "TrayTest"])
def test_suite(user, suite):
    run_suite(user, suite)


@pytest.mark.parametrize("language, theme, scale", [("en", "light", 1), ("de", "dark", 1), ("zh", "light", 2)])
def test_nothing_is_clipped_at_the_smallest_size(user, language, theme, scale):
    look(user, language, theme, scale, smallest=True)


def test_the_console_program_opens_the_window_only_where_there_is_a_display(user):
    process = user.start([user.program])
    try:
        user.run(["timeout", "120", "xdotool", "search", "--sync", "--onlyvisible", "--name", "^cudawizard$"])
    finally:
        process.kill()
    del user.env["DISPLAY"]
    assert "Usage: cudawizard COMMAND" in user.text().stdout and user("tray", code=1).ids == ["no-display"]
    assert "libQt6Gui" not in subprocess.run(["ldd", user.program], capture_output=True, text=True).stdout
