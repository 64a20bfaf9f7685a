#!/usr/bin/env python3
"""Runs clang-tidy on the sources of a finished build that a change touches.

A source that passed is not checked again until it, a header that it includes, its flags or the checks change. On a
machine with no such record, or with --all, every source is checked.
"""

import argparse
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tidy_batches import Batch, cleared_sources, make_batches, split_command

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "interloci" / "tidy"
TIDY = "clang-tidy-19"
# clang cannot parse LibTorch 1.13 as C++20.
INCLUDE_LIBTORCH = {"core/transformer/network/network.cpp", "core/transformer/network/set_training.cpp",
                    "tests/core/transformer/network/autograd_test.cpp"}


@dataclass
class Source:
    name: str
    command: str
    key: str


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


@cache
def project_name(path: str) -> str | None:
    """The path from the project's root; None for a system or a generated file."""
    real = (BUILD / path).resolve()
    return str(real.relative_to(ROOT)) if real.is_relative_to(ROOT) and not real.is_relative_to(BUILD) else None


def project_files_by_unit() -> dict[Path, set[str]]:
    """The project's files in each translation unit, as the compiler recorded them."""
    files: dict[Path, set[str]] = {}
    for record in output_of("ninja", "-C", str(BUILD), "-t", "deps").split("\n\n"):
        paths = [line.strip() for line in record.splitlines()[1:]]
        if paths:
            names = {name for name in map(project_name, paths) if name is not None}
            files.setdefault((BUILD / paths[0]).resolve(), set()).update(names)
    return files


def sources_in(unit: Path) -> list[str]:
    """A unit is one source, or a generated file that includes those of a folder."""
    included = re.findall(r'#include "(.*)"', unit.read_text()) if unit.parent.name == "Unity" else [str(unit)]
    return [name for name in map(project_name, included) if name is not None]


def sources_under(folders: tuple[str, ...]) -> list[Source]:
    files = project_files_by_unit()
    tool = output_of(TIDY, "--version").splitlines()[0]
    found = []
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        unit = Path(entry["file"]).resolve()
        members = sources_in(unit)
        for name in (member for member in members if member.startswith(folders)):
            if unit not in files:
                sys.exit(f"{name} has not been built. Run ./test.sh first.")
            digest = hashlib.sha256((tool + entry["command"].replace(str(ROOT), "")).encode())
            for part in [".clang-tidy", name, *sorted(files[unit] - set(members))]:
                digest.update((ROOT / part).read_bytes())
            found.append(Source(name, entry["command"], digest.hexdigest()))
    return found


def passes(source: Source) -> bool:
    shared, gathered = split_command(source.command)
    standard = ["-std=c++17"] if source.name in INCLUDE_LIBTORCH else []
    result = subprocess.run([TIDY, "--quiet", source.name, "--", *shared, *gathered, *standard],
                            cwd=ROOT, check=False, capture_output=True, text=True)
    if result.returncode == 0:
        (PASSED / source.key).touch()
    else:
        print(f"{source.name}:\n{result.stdout or result.stderr}", flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="also check the sources that have passed before")
    parser.add_argument("folders", nargs="*", default=[""], help="check only the sources under these")
    options = parser.parse_args()
    PASSED.mkdir(parents=True, exist_ok=True)

    chosen = sources_under(tuple(options.folders))
    pending = {ROOT / source.name: source for source in chosen if options.all or not (PASSED / source.key).exists()}

    def check(batch: Batch) -> list[bool]:
        tidy = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
        is_batch = len(batch.sources) > 1 and not any(pending[path].name in INCLUDE_LIBTORCH for path in batch.sources)
        cleared = cleared_sources(batch, tidy) if is_batch else set()
        for path in cleared:
            (PASSED / pending[path].key).touch()
        return [path in cleared or passes(pending[path]) for path in batch.sources]

    batches = make_batches({path: source.command for path, source in pending.items()}, ROOT)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        outcomes = [outcome for some in pool.map(check, batches) for outcome in some]
    print(f"clang-tidy: {outcomes.count(True)} files clean, {outcomes.count(False)} with findings, "
          f"{len(chosen) - len(pending)} unchanged since they passed")
    return 0 if chosen and all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
