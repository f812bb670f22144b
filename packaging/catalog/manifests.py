"""Takes NVIDIA's redistrib_VERSION.json files into the tables."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tables import Row, Tables, dotted, version

CUDNN_FOLDER = "https://developer.download.nvidia.com/compute/cudnn/redist/"
# Jetsons get their CUDA with their system.
PLATFORMS = ("linux-x86_64", "linux-sbsa", "windows-x86_64", "windows-arm64")


class ManifestError(Exception):
    pass


@dataclass
class Archive:
    component: str
    version: str
    platform: str
    # The CUDA that it is for, where the manifest or the file's name says so.
    cuda: str
    path: str
    sha256: str
    size: str


def archives_in(manifest: Path) -> Iterator[Archive]:
    try:
        for name, component in json.loads(manifest.read_bytes()).items():
            for platform in (key for key in PLATFORMS if isinstance(component, dict) and key in component):
                entry = component[platform]
                for variant, leaf in ({"": entry} if "relative_path" in entry else entry).items():
                    path = leaf["relative_path"]
                    cuda = variant.removeprefix("cuda") or dotted(version(path.rpartition("_cuda")[2])[:1])
                    yield Archive(name, component["version"], platform, cuda, path, leaf["sha256"], str(leaf["size"]))
    except (ValueError, KeyError, TypeError, AttributeError) as problem:
        raise ManifestError(f"{manifest} is not a usable manifest ({problem!r}). Get it again, or remove it.") from None


def put(rows: list[Row], new: Row, key: tuple[str, ...]) -> list[str]:
    """Adds a file's row, or corrects its checksum. Says what it did."""
    old = next((row for row in rows if all(row[column] == new[column] for column in key)), None)
    title = " ".join(new[column] for column in key)
    if old is None:
        rows.append(new)
        return [f"added {title}"]
    if old["sha256"] == new["sha256"]:
        return []
    note = f"corrected {title}: its SHA-256 was {old['sha256'] or 'unknown'}"
    old.update(new)
    return [note]


def learn_cuda(tables: Tables, manifest: Path) -> list[str]:
    release = manifest.stem.removeprefix("redistrib_")
    used = {name for row in tables["components"] for name in row["archives"].split(",")}
    archives = [
        archive
        for archive in archives_in(manifest)
        if archive.component in used and version(release)[: len(version(archive.cuda))] == version(archive.cuda)
    ]
    if not version(release) or not {"cuda_nvcc", "cuda_cudart"} <= {archive.component for archive in archives}:
        raise ManifestError(
            f"{manifest} has no version in its name, or lacks nvcc or cudart. Get it again, or remove it."
        )
    changes = []
    for archive in archives:
        row = tables.row(
            "cuda-archives",
            release=release,
            component=archive.component,
            version=archive.version,
            platform=archive.platform,
            relative_path=archive.path,
            sha256=archive.sha256,
            size=archive.size,
        )
        changes += put(tables["cuda-archives"], row, ("release", "component", "platform"))
    if not any(version(row["release"])[:2] == version(release)[:2] for row in tables["cuda-requirements"]):
        changes.append(f"to do: a row for {release} in cuda-requirements.tsv, from NVIDIA's release notes")
    return changes


def learn_cudnn(tables: Tables, manifest: Path) -> list[str]:
    changes = []
    for archive in (each for each in archives_in(manifest) if each.component == "cudnn" and each.cuda):
        row = tables.row(
            "cudnn-archives",
            version=archive.version,
            cuda=archive.cuda,
            platform=archive.platform,
            file=Path(archive.path).name,
            url=CUDNN_FOLDER + archive.path,
            sha256=archive.sha256,
            size=archive.size,
            hash_witnesses="1",
            source=f"NVIDIA's {manifest.name}",
        )
        changes += put(tables["cudnn-archives"], row, ("file",))
    return changes


def learn(tables: Tables, folder: Path) -> list[str]:
    cuda, cudnn = (sorted(folder.glob(f"{product}/redistrib_*.json")) for product in ("cuda", "cudnn"))
    if not cuda + cudnn:
        raise ManifestError(f"{folder} has no cuda/redistrib_*.json or cudnn/redistrib_*.json. Name another folder.")
    changes = [change for manifest in cuda for change in learn_cuda(tables, manifest)]
    changes += [change for manifest in cudnn for change in learn_cudnn(tables, manifest)]
    tables["cuda-archives"].sort(key=lambda row: version(row["release"]))
    tables["cudnn-archives"].sort(key=lambda row: version(row["version"]))
    return changes
