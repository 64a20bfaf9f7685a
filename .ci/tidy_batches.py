"""Runs clang-tidy on several sources as one.

Most of its time goes into the standard library's and Qt's headers, which a batch reads once. A batch only clears
sources: one that it finds fault with may just have clashed with its neighbours, and is checked again alone.
"""

import re
import shlex
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

MOST_SOURCES = 30
# A name that is declared at the start of a line, where two files' unnamed namespaces could clash.
DECLARED = re.compile(r"^(?:(?:class|struct|enum class|enum|using|concept) (?!namespace)(\w+)"
                      r"|(?!namespace|using|template)[a-zA-Z][\w:<>,&* ]*[ &*](\w+)(?:\(| =|\{))", re.MULTILINE)


@dataclass
class Batch:
    flags: list[str]
    sources: list[Path] = field(default_factory=list)
    includes_and_macros: dict[str, None] = field(default_factory=dict)
    names: set[str] = field(default_factory=set)


def split_command(command: str) -> tuple[list[str], list[str]]:
    """The flags that a batch must share, and those that it gathers from all its sources."""
    shared, gathered = [], []
    words = iter(shlex.split(command)[1:])
    for word in words:
        if word in ("-o", "-c"):
            next(words)
        elif word == "-isystem":
            gathered.append(word + next(words))
        elif word.startswith(("-I", "-D")):
            gathered.append(word)
        else:
            shared.append(word)
    return shared, gathered


def make_batches(commands: dict[Path, str], root: Path) -> list[Batch]:
    batches: dict[tuple[str, ...], list[Batch]] = {}
    for source, command in sorted(commands.items()):
        shared, gathered = split_command(command)
        names = {kind or other for kind, other in DECLARED.findall(source.read_text())} - {"main"}
        layer = batches.setdefault((*source.parent.relative_to(root).parts[:2], *shared), [])
        batch = next((each for each in layer if len(each.sources) < MOST_SOURCES and not each.names & names), None)
        if batch is None:
            layer.append(batch := Batch(shared))
        batch.sources.append(source)
        batch.includes_and_macros.update(dict.fromkeys([*gathered, f"-iquote{source.parent}"]))
        batch.names |= names
    return [batch for layer in batches.values() for batch in layer]


def cleared_sources(batch: Batch, tidy: list[str]) -> set[Path]:
    lines: list[str] = []
    owners: list[Path] = []
    for number, source in enumerate(batch.sources):
        earlier = {line for line in lines if line.startswith("#include")}
        own = ["" if line in earlier else line for line in source.read_text().splitlines()]
        if any(line.startswith("QTEST_") for line in own):
            own = [f"#define main main_{number}", *own, "#undef main"]
        lines += own
        owners += [source] * len(own)
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        joined.write("\n".join(lines) + "\n")
        joined.flush()
        # One file's constants would shadow another's variables. g++ has checked each file for that, and more strictly.
        flags = [*batch.flags, *batch.includes_and_macros, "-Wno-shadow", "-ferror-limit=0"]
        result = subprocess.run([*tidy, joined.name, "--", *flags], check=False, capture_output=True, text=True)
    faults = re.findall(r"^(\S+):(\d+):\d+: (?:fatal )?error: ", result.stdout, re.MULTILINE)
    if result.returncode != 0 and (not faults or any(path != joined.name for path, _ in faults)):
        return set()
    return set(batch.sources) - {owners[int(line) - 1] for _, line in faults}
