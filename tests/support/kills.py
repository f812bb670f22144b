"""Kills the program at seeded moments, and checks what it leaves."""

import os
import random
import signal
import time

SEED = int(os.environ.get("CUDAWIZARD_TEST_SEED", 1))
PROFILE = "# my own\nalias ll='ls -l'\n"
CHANGES = "mkdir,rename,renameat,renameat2,link,linkat,symlink,unlink,unlinkat,rmdir,write,fsync,fdatasync,syncfs"


class Killer:
    """`first` and `second` are the arguments of two installs, and `server` is the mirror that they name."""

    def __init__(self, user, server, first, second, seed):
        self.user, self.server, self.first, self.second = user, server, first, second
        self.random, self.killed = random.Random(f"{SEED} {seed}"), 0
        self.prefix = user.home / "cuda"
        user.write(".bashrc", PROFILE)

    def state(self):
        """The toolkits, each of which must be whole, as must the profile and the default."""
        listing = self.user("list")
        assert not listing.ids, listing["findings"]
        for toolkit in listing.ours:
            verified = self.user("verify", toolkit["name"], env={"PATH": "/nowhere"}, code=None)
            assert verified.checks["files"]["result"] == "passed", verified.checks["files"]
        profile = (self.user.home / ".bashrc").read_text()
        assert profile == PROFILE or (profile.startswith(PROFILE) and profile.endswith("# added by cudawizard\n"))
        home = self.user.run(["bash", "-euc", ". ./.bashrc; echo ${CUDA_HOME-}"]).stdout.strip()
        assert home in ["", *(toolkit["prefix"] for toolkit in listing.ours)]
        return sorted(toolkit["name"] for toolkit in listing.ours)

    def interrupt(self, command, seconds, calls):
        """By the clock, or just before one of the calls that change the disk, which a clock would rarely hit."""
        trace = []
        if calls and self.random.random() < 0.5:
            name = self.random.choice(sorted(calls))
            injection = f"inject={name}:signal=KILL:when={self.random.randint(1, calls[name])}"
            trace = ["strace", "-qqo", "/dev/null", "-e", f"trace={name}", "-e", injection]
        process = self.user.start([*trace, self.user.program, *command])
        if not trace:
            time.sleep(self.random.uniform(0, seconds))
            process.kill()
        process.communicate()
        self.killed += process.returncode == -signal.SIGKILL

    def rehearse(self, command):
        """How often the main thread makes each of those calls."""
        log = self.user.home.parent / "calls"
        self.user.run(["strace", "-qqo", log, "-e", f"trace={CHANGES}", self.user.program, *command])
        names = [line.split("(")[0] for line in log.read_text().splitlines() if line[0].isalpha()]
        return {name: names.count(name) for name in names}

    def downloads(self):
        """The least of each file, by checksum, that need not be fetched again."""
        had = {path.stem: path.stat().st_size for path in self.user.data.glob("cache/*.part")}
        return had | {
            path.parent.name: None for path in self.user.data.glob("store/*/index.json") if "." not in path.parent.name
        }

    def finish(self, command):
        had, self.server.requests = self.downloads(), []
        answer = self.user(*command, code=None)
        assert answer.code == 0 or (command[0] == "uninstall" and answer.ids == ["unknown-toolkit"]), answer
        for file in answer.toolkit["downloads"] if command[0] == "install" else []:
            assert had.get(file["sha256"], 0) is not None, file
            assert all(offset >= had.get(file["sha256"], 0) for offset in self.server.offsets(file["file"]))
        assert not list(self.user.home.glob(".cuda.*")) + list(self.user.data.glob("toolkits/.*"))

    def run(self, operation, kills):
        here = "--prefix", self.prefix
        one, other = ("install", *self.first, *here), ("install", *self.second)
        preparation, command = {
            "install": ([("uninstall", "--all")], one),
            "replace": ([one], (*other, *here)),
            "use": ([one, other], ("use", self.prefix)),
            "uninstall": ([one], ("uninstall", self.prefix)),
        }[operation]

        def prepare():
            for step in preparation:
                self.user(*step)

        prepare()
        old, calls = self.state(), self.rehearse(command)
        new = self.state()
        prepare()
        start = time.monotonic()
        self.user(*command)
        seconds = time.monotonic() - start
        while self.killed < kills:
            prepare()
            self.interrupt(command, seconds, calls)
            assert self.state() in (old, new)
            self.finish(command)
            assert self.state() == new
        self.user("uninstall", "--all")
        assert (self.user.home / ".bashrc").read_text() == PROFILE
        assert not self.user.data.exists(), list(self.user.data.rglob("*"))


OPERATIONS = ["install", "replace", "use", "uninstall"]
