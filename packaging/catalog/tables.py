"""The catalog's tables."""

import csv
import re
from pathlib import Path

Row = dict[str, str]
Version = tuple[int, ...]


def version(text: str) -> Version:
    """The numbers that a text starts with; empty for an unknown version."""
    match = re.match(r"\d+(\.\d+)*", text)
    return tuple(map(int, match.group().split("."))) if match else ()


def dotted(numbers: Version) -> str:
    return ".".join(map(str, numbers))


class Tables(dict[str, list[Row]]):
    """By name, such as "cuda-archives"."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.columns: dict[str, list[str]] = {}
        for path in sorted(folder.glob("*.tsv")):
            with path.open(encoding="utf-8", newline="") as file:
                reader = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
                self[path.stem] = list(reader)
                self.columns[path.stem] = list(reader.fieldnames or [])

    def row(self, name: str, **cells: str) -> Row:
        return dict.fromkeys(self.columns[name], "") | cells

    def write(self, name: str) -> None:
        lines = [self.columns[name], *([row[column] for column in self.columns[name]] for row in self[name])]
        (self.folder / f"{name}.tsv").write_text("".join("\t".join(line) + "\n" for line in lines), encoding="utf-8")
