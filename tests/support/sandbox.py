"""A private view of the places that NVIDIA's installers and --system write to, which spares this machine's."""

import shlex
from pathlib import Path

from support.user import BUILD, ROOT

PRIVATE = ("/usr/local", "/etc/ld.so.conf.d", "/etc/profile.d", "/var/log", "/opt")


class Sandbox:
    """`folder / "tmp"` is what a command sees as /tmp, and so on."""

    def __init__(self, folder, namespace):
        self.start, self.kept, self.folder = namespace("--mount"), folder, folder / "sandbox"
        for place in (*PRIVATE, "/tmp"):
            (self / place).mkdir(parents=True)

    def __truediv__(self, place):
        return self.folder / place.lstrip("/")

    def wrapper(self, root=False, setup="", tmp=None):
        """`tmp` gives the mount options of a tmpfs for /tmp. `setup` runs as root."""
        quote = shlex.quote
        lines = ["set -e", *(f"mount --bind {quote(str(self / place))} {place}" for place in PRIVATE)]
        # The real one would rewrite this machine's loader cache.
        lines += ["mount --bind /bin/true /sbin/ldconfig"] if root else []
        lines += ["mount --rbind /tmp /mnt"]
        lines += [f"mount -t tmpfs -o {tmp} none /tmp" if tmp else f"mount --bind {quote(str(self / '/tmp'))} /tmp"]
        for path in (self.kept, ROOT, BUILD):
            if path.is_relative_to("/tmp"):
                source = quote(str(Path("/mnt") / path.relative_to("/tmp")))
                lines += [f"mkdir -p {quote(str(path))}", f"mount --bind {source} {quote(str(path))}"]
        lines += [setup, 'cd "$HOME"', 'exec "$@"' if root else 'exec unshare --map-user=1000 --map-group=1000 "$@"']
        return [*self.start, "sh", "-c", "\n".join(lines), "sh"]
