#!/usr/bin/env python3
"""Takes a study of the WTCCC's size through `interloci run`, and prints its time, its memory and what it found.

The disease has two causes, which add on the log-odds scale: an XOR pair with next to no single-SNP effects, and a
triple in which each SNP needs a copy of its minor allele. Unless --plain is given, the samples have three ancestries
of different risk, and ten covariates. Fails unless both causes come out significant.
"""

import argparse
import csv
import json
import math
import random
import subprocess
import threading
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

INTERLOCI = Path(__file__).resolve().parents[2] / "build/bin/interloci"
BASE_ODDS, PAIR_ODDS_RATIO, TRIPLE_ODDS_RATIO = 0.005, 3, 8
CAUSAL_FREQUENCIES = (0.4, 0.4, 0.3, 0.3, 0.3)
# Cases and controls of each ancestry. Each sum is a multiple of four, and so fills whole bytes of a .bed.
THREE_ANCESTRIES = ((1040, 960), (560, 340), (400, 200))
FST = 0.03
COVARIATE_LOG_ODDS = 0.2
BED_CODES = (3, 2, 0)  # By copies of the minor allele.
BED_MISSING = 1


@dataclass
class Person:
    is_case: bool
    copies: list[int]
    covariates: list[float]


def draw_person(is_case: bool, covariates: int) -> Person:
    while True:
        copies = [(random.random() < share) + (random.random() < share) for share in CAUSAL_FREQUENCIES]
        values = [random.gauss(0, 1) for _ in range(covariates)]
        odds = BASE_ODDS * (PAIR_ODDS_RATIO if sum(copies[:2]) % 2 else 1) * (TRIPLE_ODDS_RATIO if all(copies[2:]) else 1)
        odds *= math.exp(COVARIATE_LOG_ODDS * sum(values))
        if (random.random() < odds / (1 + odds)) == is_case:
            return Person(is_case, copies, values)


@cache
def codes_by_random_byte(frequency: float) -> bytes:
    """Three of the 256 are missing calls."""
    two, one = round(253 * frequency**2), round(253 * 2 * frequency * (1 - frequency))
    return bytes([BED_MISSING] * 3 + [BED_CODES[2]] * two + [BED_CODES[1]] * one + [BED_CODES[0]] * (253 - two - one))


def packed(codes: bytes) -> bytes:
    return sum(int.from_bytes(codes[place::4], "little") << 2 * place for place in range(4)).to_bytes(len(codes) // 4, "little")


def neutral_codes(sizes: list[int]) -> bytes:
    """Ancestries differ by the model of Balding and Nichols (1995)."""
    base = random.uniform(0.05, 0.5)
    spread = (1 - FST) / FST
    frequencies = [random.betavariate(base * spread, (1 - base) * spread) for _ in sizes] if sizes[1:] else [base]
    return b"".join(random.randbytes(size).translate(codes_by_random_byte(round(frequency, 3)))
                    for size, frequency in zip(sizes, frequencies))


def bed_rows(sizes: list[int], planted: dict[int, bytes], snps: range) -> bytes:
    """Each range has its own seed, so the study is the same with any number of processes."""
    random.seed(f"SNPs from {snps.start}")
    return b"".join(packed(planted.get(snp) or neutral_codes(sizes)) for snp in snps)


def write_study(prefix: Path, snps: int, is_plain: bool, processes: int) -> list[str]:
    """Returns the causal SNPs."""
    random.seed(1)
    groups = ((2000, 1500),) if is_plain else THREE_ANCESTRIES
    people = [draw_person(place < cases, 0 if is_plain else 10) for cases, controls in groups for place in range(cases + controls)]
    causal = random.sample(range(snps), len(CAUSAL_FREQUENCIES))
    planted = {snp: bytes(BED_CODES[person.copies[place]] for person in people) for place, snp in enumerate(causal)}
    each = math.ceil(snps / 22)
    chromosomes = [range(first, min(first + each, snps)) for first in range(0, snps, each)]
    with prefix.with_suffix(".bed").open("wb") as bed, ProcessPoolExecutor(processes) as pool:
        bed.write(b"\x6c\x1b\x01")
        bed.writelines(pool.map(partial(bed_rows, [sum(group) for group in groups], planted), chromosomes))
    prefix.with_suffix(".bim").write_text("".join(f"{1 + snp // each} snp{snp} 0 {5000 * (1 + snp % each)} A G\n" for snp in range(snps)))
    prefix.with_suffix(".fam").write_text("".join(f"p{place} p{place} 0 0 0 {1 + person.is_case}\n" for place, person in enumerate(people)))
    header = " ".join(["FID IID", *(f"c{place}" for place in range(len(people[0].covariates)))])
    rows = [" ".join([f"p{place} p{place}", *(f"{value:.4f}" for value in person.covariates)]) for place, person in enumerate(people)]
    prefix.with_suffix(".covar").write_text("\n".join([header, *rows, ""]))
    return [f"snp{snp}" for snp in causal]


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def resident_megabytes(pid: int) -> float:
    """Of a process and all its descendants. Pages that they share count once for each."""
    process = Path(f"/proc/{pid}")
    try:
        own = [int(line.split()[1]) for line in (process / "status").read_text().splitlines() if line.startswith("VmRSS")]
        children = [int(child) for task in process.glob("task/*/children") for child in task.read_text().split()]
    except (FileNotFoundError, ProcessLookupError):
        return 0
    return sum(own) / 1024 + sum(map(resident_megabytes, children))


@dataclass
class Measured:
    seconds: float = 0
    largest_process: float = 0
    longest_wait: float = 0
    step_seconds: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    step_megabytes: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    notices: list[str] = field(default_factory=list)

    @property
    def megabytes(self) -> float:
        return max([self.largest_process, *self.step_megabytes.values()])

    def __str__(self) -> str:
        steps = ", ".join(f"{step} {seconds:.1f} s in {self.step_megabytes[step]:.0f} MB" for step, seconds in self.step_seconds.items())
        return (f"{self.seconds:.1f} s ({steps}), {self.megabytes:.0f} MB in all processes and {self.largest_process:.0f} MB in the largest, "
                f"at most {self.longest_wait:.1f} s between events")


def measure(command: list[str | Path]) -> Measured:
    result = Measured()
    step = "qc"
    with subprocess.Popen([*command, "--progress", "json"], stdout=subprocess.PIPE, text=True) as run:
        def watch_memory() -> None:
            while run.poll() is None:
                during = step
                result.step_megabytes[during] = max(result.step_megabytes[during], resident_megabytes(run.pid))
                time.sleep(0.1)

        threading.Thread(target=watch_memory).start()
        started = last = time.monotonic()
        for event in map(json.loads, run.stdout or []):
            now = time.monotonic()
            result.step_seconds[step] += now - last
            result.longest_wait = max(result.longest_wait, now - last)
            result.largest_process = max(result.largest_process, event.get("peak_megabytes", 0))
            step, last = event.get("step", step), now
            if event["event"] in ("note", "warning"):
                result.notices.append(event["text"])
            if event["event"] == "error":
                raise SystemExit(event["cause"])
    if run.returncode != 0:
        raise SystemExit(f"The run ended with status {run.returncode}.")
    result.seconds = last - started
    return result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--snps", type=int, default=500_000)
    parser.add_argument("--plain", action="store_true", help="one ancestry, and no covariates")
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    folder: Path = options.folder
    folder.mkdir(exist_ok=True)

    causal = write_study(folder / "genome", options.snps, options.plain, options.threads)
    command: list[str | Path] = [INTERLOCI, "run", "--bfile", folder / "genome", "--threads", str(options.threads), "--out", folder / "study"]
    run = measure(command if options.plain else [*command, "--covar", folder / "genome.covar"])
    print(*run.notices, f"The run: {run}", sep="\n")

    significant = [row for row in rows_of(folder / "study/findings.tsv") if row["grade"] == "significant"]
    found = 0
    for members in causal[:2], causal[2:]:
        matches = [row for row in significant if set(row["snps"].split(",")) == set(members)]
        outcome = f"significant, adjusted P {matches[0]['p_adjusted']}" if matches else "NOT FOUND"
        print(f"Planted {' × '.join(members)}: {outcome}")
        found += bool(matches)
    print(f"Other significant findings: {len(significant) - found}")
    return 0 if found == 2 else 1


if __name__ == "__main__":
    raise SystemExit(main())
