"""The recipes for Databricks and Slurm, as far as one machine without either allows."""

import pytest

from support.modules import module_shell
from support.user import AGREED, BUILD, ROOT

RECIPES = ROOT / "packaging/recipes"

# Runs the command as on a node: with a driver, and a GPU if the job has one.
SRUN = """#!/bin/sh
while [ "${1#--}" != "$1" ]; do shift; done
LD_LIBRARY_PATH=${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$NODE_DRIVER LD_PRELOAD=$NODE_GPU exec "$@"
"""


@pytest.fixture
def init_script(user, site, server, sandbox):
    def run(settings, **options):
        profile = user.write("volume/profile.ini", f"catalog = {site.catalog}\nmirror = {server.url}\n{settings}")
        user.env.pop("CUDAWIZARD_SYSTEM_HOME", None)
        command = *sandbox.wrapper(root=True), "env", "-u", "HOME", "bash", RECIPES / "databricks-init.sh"
        return user.run(command, env={"CUDAWIZARD_PROGRAM": user.program, "CUDAWIZARD_PROFILE": profile}, **options)

    return run


def test_a_failed_check_does_not_stop_a_databricks_cluster(init_script):
    # The stand-in nvcc cannot build the samples.
    result = init_script("cuda = 12.9\naccept_license = yes\n")
    assert "The cluster starts anyway" in result.stderr and "CUDA_HOME=" not in result.stdout


def test_a_databricks_cluster_is_told_its_settings(user, init_script, sandbox):
    result = init_script("cuda = 12.9\naccept_license = yes\nverify = no\n")
    prefix = "/opt/cudawizard/toolkits/cuda-12.9"
    lines = result.stdout.splitlines()
    assert f"CUDA_HOME={prefix}" in lines and f"spark.executorEnv.LD_LIBRARY_PATH {prefix}/lib64" in lines
    assert "release 12.9" in user.run([*sandbox.wrapper(), "bash", "-lc", "nvcc --version"]).stdout


def test_a_failed_install_does_stop_it(init_script):
    assert "--accept-license" in init_script("cuda = 12.9\n", code=2).stderr


def test_a_slurm_job_loads_the_modules_of_a_shared_folder(plain_user, single_file):
    user, request = plain_user, ("cuda==12.9", "--components", "compiler")
    user.pins(*request)
    user.driver()
    user.env["NODE_DRIVER"] = user.env.pop("LD_LIBRARY_PATH")
    user.env["PATH"] += f":{user.write('bin/srun', SRUN, 0o755).parent}"
    user.env["CUDAWIZARD_PROGRAM"] = user.write("cudawizard.run", single_file.read_bytes())
    for name in ("slurm-install.sh", "slurm-job.sh"):
        user.write(name, (RECIPES / name).read_text())
    user.run(["bash", "slurm-install.sh", "shared", *request, "--source", "conda", "--mirror", user.mirror, *AGREED])
    assert "H200" in (user.home / "shared/node.json").read_text() and not (user.home / ".bashrc").exists()

    # The folder's owner installs, and others run jobs.
    assert not [path for path in (user.home / "shared").rglob("*") if not path.lstat().st_mode & 0o004]
    shell = module_shell(user, "lmod", "")
    job = 'export -f module; bash slurm-job.sh "$HOME/shared" cuda/12.9.1 sh -c "echo job ran with \\$(which nvcc)"'
    assert "job ran" not in shell(job, code=4).stdout
    user.env["NODE_GPU"] = user.write("gpu.so", (BUILD / "standins/standin-gpu.so").read_bytes())
    assert f"job ran with {user.home}/shared/toolkits/cuda-12.9/bin/nvcc" in shell(job).stdout
