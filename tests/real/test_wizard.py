from support.desktop import desktop, run_suite


def test_the_wizard_installs_real_binaries(tmp_path, plain_user):
    plain_user.pins("cuda==12.9", "--components", "compiler")
    with desktop(tmp_path) as user:
        output = run_suite(
            user, "WizardTest", "installsRealBinariesFromFirstPageToLast", TEST_CONDA_MIRROR=plain_user.mirror
        )
    assert "0 skipped" in output
