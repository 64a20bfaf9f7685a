#!/usr/bin/env python3
"""Takes a cohort of a biobank's size through `interloci run`, beside its --dry-run.

Prints each step's time, the memory, and the longest wait between two events. One person in five is a case, and a pair
of SNPs interacts. With --structured there are three ancestries and a polygenic background. With --quarter-memory it
times `pairs` instead, in free memory and under a --memory of a quarter of the genotypes, and compares the tables.
"""

import argparse
import math
import random
import subprocess
from pathlib import Path

from whole_genome import BED_CODES, INTERLOCI, measure, neutral_codes, packed, rows_of

COPIES_BY_CODE = (2, 1, 1, 0)  # A missing call counts as one copy.
BACKGROUND_SNPS = 200


def write_cohort(prefix: Path, samples: int, snps: int, covariates: int, is_structured: bool) -> list[str]:
    """Returns the planted pair."""
    random.seed(1)
    sizes = [samples // 2, samples // 4, samples // 4] if is_structured else [samples]
    values = [[random.gauss(0, 1) for _ in range(covariates)] for _ in range(samples)]
    pair = {snp: [(random.random() < 0.3) + (random.random() < 0.3) for _ in range(samples)] for snp in (snps // 3, 2 * snps // 3)}
    effect = 15 / math.sqrt(0.16 * 0.42**2 * samples)  # For a z of about 15.
    log_odds = [-1.6 + 0.15 * sum(own) + effect * (one - 0.6) * (other - 0.6) for own, one, other in zip(values, *pair.values())]
    background = set(random.sample(range(snps), BACKGROUND_SNPS if is_structured else 0))
    with prefix.with_suffix(".bed").open("wb") as bed:
        bed.write(b"\x6c\x1b\x01")
        for snp in range(snps):
            codes = bytes(BED_CODES[copies] for copies in pair[snp]) if snp in pair else neutral_codes(sizes)
            bed.write(packed(codes))
            if snp in background:
                weight, mean = random.gauss(0, 0.08), sum(map(COPIES_BY_CODE.__getitem__, codes)) / samples
                log_odds = [odds + weight * (COPIES_BY_CODE[code] - mean) for odds, code in zip(log_odds, codes)]
    each = math.ceil(snps / 22)
    prefix.with_suffix(".bim").write_text("".join(f"{1 + snp // each} snp{snp} 0 {50_000 * (1 + snp % each)} A G\n" for snp in range(snps)))
    prefix.with_suffix(".fam").write_text("".join(f"p{place} p{place} 0 0 0 {1 + (random.random() * (1 + math.exp(-odds)) < 1)}\n"
                                                  for place, odds in enumerate(log_odds)))
    header = " ".join(["FID IID", *(f"c{place}" for place in range(covariates))])
    rows = [" ".join([f"p{place} p{place}", *(f"{value:.4f}" for value in own)]) for place, own in enumerate(values)]
    prefix.with_suffix(".covar").write_text("\n".join([header, *rows, ""]))
    return [f"snp{snp}" for snp in pair]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--samples", type=int, default=100_000, help="a multiple of 4")
    parser.add_argument("--snps", type=int, default=20_000)
    parser.add_argument("--covariates", type=int, default=20)
    parser.add_argument("--structured", action="store_true")
    parser.add_argument("--quarter-memory", action="store_true")
    options = parser.parse_args()
    folder: Path = options.folder
    folder.mkdir(exist_ok=True)
    planted = write_cohort(folder / "cohort", options.samples, options.snps, options.covariates, options.structured)
    given: list[str | Path] = ["--bfile", folder / "cohort", "--threads", "2"]
    given += ["--covar", folder / "cohort.covar"] if options.covariates > 0 else []

    if options.quarter_memory:
        limit = options.samples * options.snps // 4 // 4 >> 20
        free = measure([INTERLOCI, "pairs", *given, "--out", folder / "free"])
        tight = measure([INTERLOCI, "pairs", *given, "--memory", str(limit), "--out", folder / "tight"])
        is_same = (folder / "free/pairs.tsv").read_bytes() == (folder / "tight/pairs.tsv").read_bytes()
        print(f"Free: {free}\n--memory {limit}: {tight}\nSpeed {free.seconds / tight.seconds:.0%}; same table: {is_same}")
        return 0 if is_same and tight.megabytes <= limit else 1

    subprocess.run([INTERLOCI, "run", *given, "--dry-run", "--progress", "none"], check=True)
    print(f"The run: {measure([INTERLOCI, 'run', *given, '--out', folder / 'study'])}")
    significant = [row["snps"] for row in rows_of(folder / "study/findings.tsv") if row["grade"] == "significant"]
    print(f"Planted: {','.join(planted)}. Significant: {' '.join(significant)}")
    return 0 if ",".join(planted) in significant else 1


if __name__ == "__main__":
    raise SystemExit(main())
