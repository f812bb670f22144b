"""bundle.py TOOLS PROGRAM: adds to the installed PROGRAM all that it needs of the conda environment TOOLS."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

PLUGINS = [
    "platforms/libqxcb.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platformthemes/libqxdgdesktopportal.so",
    "tls/libqopensslbackend.so",
]
# Qt opens it by name, so nothing lists it as needed.
OPENED_AT_RUN_TIME = ["libssl.so.3"]
GLIBC = re.compile(r"ld-linux-x86-64\.so\.2|lib(c|m|dl|rt|pthread|resolv|util)\.so\.\d")
# `verify` loads NVIDIA's libraries into our process. They must get the system's copies of these, as in any program.
PRIVATE_NAMES = {
    name: name.replace(".so", "-cudawizard.so") for name in ("libstdc++.so.6", "libgcc_s.so.1", "libz.so.1")
}


# Packages whose licence texts come with another package, or lie in share/licenses under another name.
LICENSED_AS = {"libfreetype6": "freetype", "libgcc": "gcc-libs", "libstdcxx": "libstdc++"}


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def needed(file: Path) -> list[str]:
    return [name for name in run("patchelf", "--print-needed", file).split() if not GLIBC.fullmatch(name)]


def with_system_paths(contents: bytes, tools: Path) -> bytes:
    """The libraries look for fonts, keyboard tables and certificates in the environment; the system has them."""
    prefix = bytes(tools)

    def shorten(match: re.Match[bytes]) -> bytes:
        text = match.group().replace(prefix + b"/etc", b"/etc").replace(prefix + b"/var", b"/var")
        return text.replace(prefix, b"/usr").ljust(len(match.group()), b"\0")

    return re.sub(re.escape(prefix) + rb"[^\0]*", shorten, contents)


def relocate(file: Path, tools: Path, program: Path) -> None:
    run("strip", "--strip-unneeded", file)
    file.write_bytes(with_system_paths(file.read_bytes(), tools))
    for name in set(needed(file)) & set(PRIVATE_NAMES):
        run("patchelf", "--replace-needed", name, PRIVATE_NAMES[name], file)
    if file.name in PRIVATE_NAMES.values():
        run("patchelf", "--set-soname", file.name, file)
    # RPATH, unlike RUNPATH, comes before the user's LD_LIBRARY_PATH, and no child process inherits it.
    upwards = "/.." * (len(file.relative_to(program).parts) - 1)
    run("patchelf", "--force-rpath", "--set-rpath", f"$ORIGIN{upwards}/lib", file)


def copy_notices(tools: Path, sources: set[Path], folder: Path) -> None:
    """Of each package that supplied a file."""
    wanted = {str(source.resolve().relative_to(tools)) for source in sources}
    lines = ["These libraries are conda-forge's builds. Its feedstocks have their recipes and name their sources.\n"]
    records = [json.loads(path.read_text()) for path in sorted(tools.glob("conda-meta/*.json"))]
    places = {path.name: path for path in tools.glob("share/licenses/*")}
    places |= {record["name"]: Path(record["extracted_package_dir"], "info/licenses") for record in records}
    for record in records:
        if wanted.isdisjoint(record["files"]):
            continue
        lines.append("{name} {version} ({build}): {license}".format(**record))
        texts = places[LICENSED_AS.get(record["name"], record["name"])]
        if not texts.is_dir():
            sys.exit(f"error: {record['name']} has no licence text in {texts}. Delete {tools}, and build again.")
        shutil.copytree(texts, folder / record["name"])
    (folder / "README").write_text("\n".join(lines) + "\n")


def bundle(tools: Path, program: Path) -> None:
    sources: set[Path] = set()

    def add(source: Path, place: str) -> Path:
        sources.add(source)
        (program / place).parent.mkdir(parents=True, exist_ok=True)
        return shutil.copyfile(source, program / place)

    files = sorted(program.glob("bin/*"))
    files += [add(tools / "lib/qt6/plugins" / name, f"plugins/{name}") for name in PLUGINS]
    files += [add(tools / "lib" / name, f"lib/{name}") for name in OPENED_AT_RUN_TIME]
    # The list grows while it is walked.
    for file in files:
        for name in needed(file):
            if tools / "lib" / name not in sources:
                files.append(add(tools / "lib" / name, f"lib/{PRIVATE_NAMES.get(name, name)}"))
    for file in files:
        relocate(file, tools, program)

    for language in ("de", "zh_CN"):
        add(tools / f"share/qt6/translations/qtbase_{language}.qm", f"translations/qtbase_{language}.qm")
    (program / "bin/qt.conf").write_text("[Paths]\nPrefix=..\nPlugins=plugins\nTranslations=translations\n")
    copy_notices(tools, sources, program / "share/licenses")


if __name__ == "__main__":
    bundle(*(Path(argument).resolve() for argument in sys.argv[1:]))
