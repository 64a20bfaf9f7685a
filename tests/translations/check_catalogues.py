#!/usr/bin/env python3
"""Checks that each catalogue translates every string of the source, and keeps what the program fills in.

Usage: check_catalogues.py FOLDER LUPDATE_COMMAND...
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

Key = tuple[str, str, str]
PLACEHOLDER = re.compile(r"%[1-9n]")
FLAG = re.compile(r"--[a-z][a-z0-9]*(?:-[a-z0-9]+)*")
MNEMONIC = re.compile(r"&\w")


def forms_of(message: ElementTree.Element) -> list[str]:
    """The translation, or one for each plural form. An unfinished one reads as empty."""
    if message.find("translation[@type]") is not None:
        return [""]
    return [form.text or "" for form in message.findall("translation/numerusform") or message.findall("translation")]


def read(catalogue: Path) -> dict[Key, list[str]]:
    return {(context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")):
            forms_of(message)
            for context in ElementTree.parse(catalogue).getroot() for message in context.iter("message")}


def faults_of(source: str, translation: str) -> Iterator[str]:
    if not translation:
        yield "is not translated"
        return
    if set(PLACEHOLDER.findall(source)) != set(PLACEHOLDER.findall(translation)):
        yield "has other placeholders"
    if set(FLAG.findall(source)) != set(FLAG.findall(translation)):
        yield "names other options"
    if len(MNEMONIC.findall(source)) != len(MNEMONIC.findall(translation)):
        yield "has another number of mnemonics"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        template = Path(scratch) / "template.ts"
        subprocess.run([*sys.argv[2:], template], check=True)
        keys = read(template).keys()
    # lupdate sometimes loses the namespace, and the program would then look in vain.
    faults = [f"lupdate misreads the context of {key}" for key in keys
              if not key[0].startswith("interloci::") and key[0] not in ("Language", "Message", "main")]
    catalogues = sorted(Path(sys.argv[1]).glob("interloci_*.ts"))
    for catalogue in catalogues:
        translations = read(catalogue)
        faults += [f"{catalogue.name}: {key} {fault}" for key in keys
                   for form in translations.get(key, [""]) for fault in faults_of(key[1], form)]
    if faults or not keys or not catalogues:
        sys.exit("\n".join([*faults, "Build update_translations, and fill in the catalogues."]))
    print(f"{len(keys)} strings in {len(catalogues)} languages")


if __name__ == "__main__":
    main()
