#!/usr/bin/env python3
"""Measures `interloci run` on studies of relatives and of several populations. It needs python3-numpy.

  related-mice   how often a planted pair is significant, beside an exact mixed-model scan
  populations    how often anything is significant where only the populations' means differ

Further words are passed to `run`.
"""

import argparse
import json
import math
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from marginal_studies import Array, interloci, read_fields, read_rows

MICE = Path(__file__).resolve().parents[2] / "resources" / "examples" / "mouse_hs"
COPIES_BY_CODE = np.array([2, 3, 1, 0])
LEAST_TAGGING_R2 = 0.5


def write_study(prefix: Path, calls: Array, places: list[tuple[int, int]], trait: Array) -> None:
    """`calls` has a row a SNP, and a multiple of four samples."""
    codes = np.argsort(COPIES_BY_CODE)[calls].reshape(len(calls), -1, 4)
    prefix.with_suffix(".bed").write_bytes(b"\x6c\x1b\x01" + (codes @ [1, 4, 16, 64]).astype(np.uint8).tobytes())
    prefix.with_suffix(".bim").write_text(
        "".join(f"{chrom} snp{snp} 0 {pos} A C\n" for snp, (chrom, pos) in enumerate(places)))
    prefix.with_suffix(".fam").write_text("".join(f"0 id{s} 0 0 0 {value:.8f}\n" for s, value in enumerate(trait)))


def significant_sets(prefix: Path, words: list[str]) -> tuple[list[list[int]], float]:
    """With the threshold that `run` gave the family of all pairs."""
    study = prefix.with_suffix(".study")
    interloci("run", "--bfile", prefix, "--out", study, *words)
    families = json.loads((study / "study.json").read_text())["runs"][-1]["corrections"]
    return ([[int(name[3:]) for name in row["snps"].split(",")]
             for row in read_rows(study / "findings.tsv") if row["grade"] == "significant"],
            next(float(family["p_threshold"]) for family in families if family["family"] == "all-pairs"))


def standard(values: Array) -> Array:
    centred = values - values.mean(axis=-1, keepdims=True)
    return np.asarray(centred / centred.std(axis=-1, keepdims=True))


def least_exact_p(snps: Array, trait: Array, firsts: Array, seconds: Array) -> float:
    """Generalised least squares of each product given its two SNPs, with the heritability by maximum likelihood."""
    values, vectors = np.linalg.eigh(snps.T @ snps / len(snps))
    squares = (trait @ vectors) ** 2
    variances = min((share * values + 1 - share for share in np.arange(0.005, 1, 0.005)),
                    key=lambda each: float(len(trait) * np.log((squares / each).sum()) + np.log(each).sum()))
    whitening = vectors / np.sqrt(variances)
    white_trait = trait @ whitening
    best = 0.0
    for a in snps[firsts]:
        for b in snps[seconds]:
            scores = white_trait @ np.linalg.qr((np.array([np.ones(len(a)), a, b, a * b]) @ whitening).T)[0]
            best = max(best, scores[3] ** 2 / (white_trait @ white_trait - scores @ scores))
    freedom = len(trait) - 4
    return math.erfc(math.sqrt((freedom - 0.5) * math.log1p(best) / 2))  # Student's t, by Wallace's approximation.


def related_mice(random: np.random.Generator, prefix: Path, words: list[str]) -> dict[str, bool]:
    """In 1,400 of the example's mice, all SNPs explain 60% of the variance, and one product of common SNPs 1.8%."""
    places = [(int(row[0]), int(row[3])) for row in read_fields(f"{MICE}.bim")]
    packed = np.fromfile(f"{MICE}.bed", np.uint8, offset=3).reshape(len(places), -1, 1)
    calls = COPIES_BY_CODE[packed >> np.arange(0, 8, 2) & 3].reshape(len(places), -1)
    calls = calls[:, np.sort(random.permutation(len(read_fields(f"{MICE}.fam")))[:1400])]
    snps = standard(calls.astype(float))
    is_common, chroms = np.abs(calls.mean(axis=1) - 1) < 0.5, np.array(places)[:, 0]
    pair = [random.choice(np.flatnonzero(is_common & side)) for side in (chroms < 8, chroms > 8)]
    parts = [standard(random.normal(size=len(snps)) @ snps), standard(snps[pair].prod(axis=0)), random.normal(size=1400)]
    trait = np.sqrt([0.6, 0.018, 0.382]) @ parts
    firsts, seconds = (np.flatnonzero((snps @ snps[member] / 1400) ** 2 > LEAST_TAGGING_R2) for member in pair)
    exact_p = least_exact_p(snps, standard(trait), firsts, seconds)
    # That halves the time, and can only count against `run`, whose threshold is stricter.
    if exact_p > 0.05 / math.comb(len(snps), 2):
        return {"not run": True}
    write_study(prefix, calls, places, trait)
    found, threshold = significant_sets(prefix, words)
    is_planted = [len(members) == 2 and min(members) in firsts and max(members) in seconds for members in found]
    return {"found by run": any(is_planted), "found by the exact scan": exact_p < threshold,
            "another significant finding": not all(is_planted)}


def populations(random: np.random.Generator, prefix: Path, words: list[str]) -> dict[str, bool]:
    """7,000 samples of 11 populations with an Fst of 0.15. One has 3% of them, and a mean 1.5 deviations higher."""
    snps, samples, fst = 800, 7000, 0.15
    ancestral = random.uniform(0.1, 0.5, (snps, 1))
    frequencies = random.beta(ancestral * (1 / fst - 1), (1 - ancestral) * (1 / fst - 1), (snps, 11)).clip(0.002, 0.998)
    homes = random.choice(11, samples, p=[0.03] + 10 * [0.097])
    write_study(prefix, random.binomial(2, frequencies[:, homes]),
                [(1 + snp // 40, 3_000_000 * (1 + snp % 40)) for snp in range(snps)],
                1.5 * (homes == 0) + random.normal(size=samples))
    return {"a significant finding": bool(significant_sets(prefix, words)[0])}


def main() -> None:
    kinds = {"related-mice": related_mice, "populations": populations}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kind", choices=kinds)
    parser.add_argument("first_seed", type=int)
    parser.add_argument("studies", type=int)
    options, words = parser.parse_known_args()
    counts: Counter[str] = Counter()
    for seed in range(options.first_seed, options.first_seed + options.studies):
        with tempfile.TemporaryDirectory() as folder:
            outcome = kinds[options.kind](np.random.default_rng(seed), Path(folder) / "data", words)
        print(f"seed {seed}:", ", ".join(name for name, holds in outcome.items() if holds), flush=True)
        counts.update({name: int(holds) for name, holds in outcome.items()})
    for name, count in counts.items():
        print(f"{name}: {count} of {options.studies}")


if __name__ == "__main__":
    main()
