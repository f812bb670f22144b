"""Each figure is the median of five runs, taken in turn with what it is compared to."""

import os
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from support import conda
from support.desktop import desktop, run_suite
from support.server import Server
from support.user import AGREED, User

ROUNDS = 5
STANDARD = "cuda==12.9", "cudnn==9.10", "--source", "conda"


def timed(user, command, **options):
    """Wall seconds, and peak memory in MB."""
    start = time.perf_counter()
    errors = user.run(["/usr/bin/time", "-f", "%M", *command], **options).stderr
    return time.perf_counter() - start, int(errors.split()[-1]) / 1000


def plan(folder):
    user = User(folder)
    user.driver()
    for specs in (["tensorflow==2.13"], ["torch"], ["tensorflow", "torch", "jax"]):
        seconds = statistics.median(timed(user, [user.program, "plan", *specs])[0] for _ in range(ROUNDS))
        print(f"plan {' '.join(specs)}: {seconds * 1000:.0f} ms from process start")


def install(folder):
    user = User(folder)
    files = [download["file"] for download in user("plan", *STANDARD).toolkit["downloads"]]
    conda.fetch(files)
    conda.write_channel(files, folder / "channel")
    runs = {"cudawizard": [], "micromamba": []}
    with Server(folder / "channel") as server:
        commands = {
            "cudawizard": [user.program, "install", *STANDARD, "--mirror", server.url, "--no-verify", *AGREED],
            "micromamba": [conda.CLIENT, "create", "-y", "-r", "root", "-p", user.home / "env", "--override-channels"]
            + ["-c", server.url, *map(conda.match_spec, files)],
        }
        for _ in range(ROUNDS):
            for name, command in commands.items():
                shutil.rmtree(user.home)
                user.home.mkdir()
                os.sync()
                runs[name].append(timed(user, command))
    seconds = {name: statistics.median(run[0] for run in results) for name, results in runs.items()}
    for name, results in runs.items():
        print(f"cold install, {name}: {seconds[name]:.1f} s, {max(run[1] for run in results):.0f} MB at the peak")
    print(f"cold install, ratio: {seconds['cudawizard'] / seconds['micromamba']:.2f}")


def cpu_ticks(process):
    return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]))


def gui(folder):
    with desktop(folder) as user, Server(conda.CHANNEL) as server:
        starts = []
        for _ in range(ROUNDS):
            start = time.perf_counter()
            with user.start([user.program]) as window:
                while user.run(["xdotool", "search", "--onlyvisible", "--name", "^cudawizard$"], code=None).returncode:
                    assert window.poll() is None
                    time.sleep(0.01)
                starts.append(time.perf_counter() - start)
                window.kill()
        print(f"first page: {statistics.median(starts) * 1000:.0f} ms from process start")

        conda.fetch([download["file"] for download in user("plan", *STANDARD).toolkit["downloads"]])
        text = f"cuda = 12.9\ncudnn = 9.10\nsource = conda\nmirror = {server.url}\naccept_license = yes"
        output = run_suite(user, "LatencyBench", TEST_PROFILE=user.write("profile.ini", text))
        print("wizard during one install,", output[output.index("longest wait") :].splitlines()[0])

        with user.start([user.program, "tray"]) as tray:
            time.sleep(5)
            before = cpu_ticks(tray)
            time.sleep(30)
            print(f"idle tray: {(cpu_ticks(tray) - before) * 1000 // os.sysconf('SC_CLK_TCK')} ms of CPU in 30 s")
            tray.kill()


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (plan, install, gui)}
    for name in sys.argv[1:] or measures:
        with tempfile.TemporaryDirectory(prefix="cudawizard-") as folder:
            measures[name](Path(folder))
