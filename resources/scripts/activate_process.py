def _cudawizard_activate(variables: "dict[str, str | None]", libraries: "list[str]") -> None:
    """Activates a toolkit in this running Python.

    The loader has read LD_LIBRARY_PATH already, but it reuses a loaded library for any later request of that
    name. So the libraries are loaded now, each after those that it needs.
    """
    import ctypes
    import os
    import struct
    import sys
    import warnings

    def needed_by(path: str) -> "list[str]":
        with open(path, "rb") as file:

            def read(offset: int, size: int) -> bytes:
                file.seek(offset)
                return file.read(size)

            table, count = struct.unpack("<40xQ12xH", read(0, 62))
            sections = list(struct.iter_unpack("<4xI16xQQI20x", read(table, 64 * count)))
            dynamic_section, needed_tag = 6, 1
            return [
                read(sections[strings][1] + name, 256).split(b"\0")[0].decode()
                for kind, offset, size, strings in sections
                if kind == dynamic_section
                for tag, name in struct.iter_unpack("<qQ", read(offset, size))
                if tag == needed_tag
            ]

    def family(path: str) -> "tuple[str, str]":
        """The parts of one major of cuDNN count as one library, so that two versions never mix."""
        name, _, version = os.path.basename(path).partition(".so.")
        return name.split("_")[0], version.split(".")[0]

    def load(name: str) -> None:
        path = waiting.pop(name, None)
        if path:
            for dependency in needed_by(path):
                load(dependency)
            ctypes.CDLL(path)

    for name, value in variables.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value

    if sys.platform == "win32":
        # From 3.8, Python ignores PATH for the DLLs of extensions.
        for folder in set(map(os.path.dirname, libraries)) if hasattr(os, "add_dll_directory") else ():
            os.add_dll_directory(folder)
        return

    with open("/proc/self/maps", errors="replace") as maps:
        mapped = {line.split(None, 5)[-1].rstrip("\n") for line in maps}
    others = {family(path): path for path in mapped - set(map(os.path.realpath, libraries))}
    waiting = {os.path.basename(path): path for path in libraries if family(path) not in others}
    stale = sorted({others[family(path)] for path in libraries if family(path) in others})
    if stale:
        warnings.warn(
            "Already loaded, and kept: " + ", ".join(stale) + ". Restart Python, and run this before any import.",
            stacklevel=2,
        )
    for name in list(waiting):
        load(name)
