#!/usr/bin/env python3
"""Takes new manifests into the catalog, checks its tables for contradictions, and rewrites docs/frameworks.md.

After an error, nothing has been written.
"""

import argparse
import sys
from pathlib import Path

from contradictions import contradictions
from manifests import ManifestError, learn
from tables import Tables
from versions_page import versions_page


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifests", nargs="?", type=Path, help="a folder with cuda/ and cudnn/, as for --catalog")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if anything would change")
    arguments = parser.parse_args()
    root = Path(__file__).resolve().parents[2]
    tables, page = Tables(root / "resources/catalog"), root / "docs/frameworks.md"
    try:
        changes = learn(tables, arguments.manifests) if arguments.manifests else []
    except ManifestError as error:
        return f"error: {error}"
    if problems := contradictions(tables):
        return "\n".join(["error: the tables contradict themselves. Check these against their sources:", *problems])
    for change in changes:
        print(change)
    text = versions_page(tables)
    if arguments.check:
        is_current = not changes and page.exists() and page.read_text(encoding="utf-8") == text
        return (
            None if is_current else "error: the tables or docs/frameworks.md are out of date. Run this without --check."
        )
    for name in ("cuda-archives", "cudnn-archives") if changes else ():
        tables.write(name)
    page.write_text(text, encoding="utf-8")
    return None


if __name__ == "__main__":
    sys.exit(main())
