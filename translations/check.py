"""Lists each sentence of the given .ts files that is untranslated or has other placeholders than its source."""

import re
import sys
from collections.abc import Iterator
from xml.etree import ElementTree


def faults(path: str) -> Iterator[str]:
    for message in ElementTree.parse(path).iter("message"):
        source, text = message.findtext("source", ""), message.findtext("translation", "")
        if not text or message.find("translation[@type='unfinished']") is not None:
            yield f"{path}: not translated: {source}"
        elif set(re.findall(r"%\d", source)) != set(re.findall(r"%\d", text)):
            yield f"{path}: other placeholders: {source}"


if __name__ == "__main__":
    sys.exit("\n".join(fault for path in sys.argv[1:] for fault in faults(path)) or None)
