#!/usr/bin/env python3
"""Measures `interloci marginal` with its default settings, on one thread. It needs python3-numpy.

  nulls FILESET DESIGN   P values under simulated traits in which nothing interacts, on real genotypes
  yeast FOLDER           the published hubs of the yeast cross, and ranks beside MAPIT's dense statistic
  power                  a hub with 40 weak partners, beside the scan of all pairs
  speed                  the rate beside that of the scan of all pairs
"""

import argparse
import csv
import resource
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from peers import INTERLOCI

Array = NDArray[Any]
DESIGNS = ["additive", "variance", "skewed", "disease", "few-cases"]
SHARES_OF_CASES = {"disease": 0.1, "few-cases": 0.03}
TRAITS = {"measurement": ["--quantitative", "--samples", "5000"], "disease": ["--cases", "2500", "--controls", "2500"]}
LEVELS = [0.05, 1e-2, 1e-3, 1e-4, 1e-5]


def interloci(*words: object) -> float:
    """Returns the processor seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([INTERLOCI, *map(str, words), "--threads", "1"], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


def analyse(command: str, table: str, *words: object) -> list[dict[str, str]]:
    with tempfile.TemporaryDirectory() as study:
        interloci(command, *words, "--out", study)
        return [row for row in read_rows(Path(study) / table) if row["p"] != "NA"]


def read_fields(path: str) -> list[list[str]]:
    return [line.split() for line in Path(path).read_text().splitlines()]


def standardised_calls(fileset: str) -> Array:
    """A row a SNP, with 0 for a missing call."""
    samples = len(read_fields(fileset + ".fam"))
    packed = np.fromfile(fileset + ".bed", np.uint8, offset=3).reshape(-1, (samples + 3) // 4)
    codes = (packed[:, :, None] >> np.array([0, 2, 4, 6], np.uint8) & 3).reshape(len(packed), -1)[:, :samples]
    calls = np.array([2, np.nan, 1, 0], np.float32)[codes]
    calls = np.nan_to_num(calls - np.nanmean(calls, axis=1, keepdims=True))
    return np.asarray(calls / np.maximum(calls.std(axis=1, keepdims=True), 1e-9))


def null_trait(calls: Array, design: str, random: np.random.Generator) -> Array:
    """All SNPs together explain 30% of the variance, and one common SNP another 10%."""
    polygenic = random.normal(size=len(calls)).astype(np.float32) @ calls
    largest = np.abs(calls).max(axis=1)
    common = np.flatnonzero(largest < max(3.0, float(np.quantile(largest, 0.05))))
    strong = calls[random.choice(common)]
    genetic = np.sqrt(0.3) * polygenic / polygenic.std() + np.sqrt(0.1) * strong
    noise = random.normal(size=len(genetic))
    if design == "variance":
        noise *= np.exp(0.35 * calls[random.choice(common)])
    elif design == "skewed":
        noise = random.exponential(size=len(genetic))
    elif design in SHARES_OF_CASES:
        log_odds = 1.5 * genetic + random.logistic(size=len(genetic))
        return np.where(log_odds > np.quantile(log_odds, 1 - SHARES_OF_CASES[design]), 2, 1)
    return np.asarray(genetic + np.sqrt(0.6) * noise / noise.std())


def nulls(arguments: argparse.Namespace, folder: Path) -> None:
    calls = standardised_calls(arguments.fileset)
    samples = read_fields(arguments.fileset + ".fam")
    p_values, with_hub = [], 0
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.studies):
        trait = null_trait(calls, arguments.design, np.random.default_rng([seed, DESIGNS.index(arguments.design)]))
        (folder / "trait").write_text(
            "FID IID y\n" + "".join(f"{ids[0]} {ids[1]} {value:.6g}\n" for ids, value in zip(samples, trait)))
        rows = analyse("marginal", "marginal.tsv", "--bfile", arguments.fileset, "--pheno", folder / "trait",
                       *(["--covar", arguments.covar] if arguments.covar else []))
        p_values += [float(row["p"]) for row in rows]
        with_hub += float(rows[0]["p_adjusted"]) < 0.05
    counts = [f"{np.sum(np.array(p_values) < level)} of {level * len(p_values):.3g}" for level in LEVELS]
    print("|", " | ".join([Path(arguments.fileset).name, arguments.design, f"{len(p_values):,}", *counts,
                           f"{with_hub} of {arguments.studies}"]), "|")


def mapit_estimates(calls: Array, trait: Array, snps: range) -> Array:
    """MAPIT's variance component for each of the SNPs, by moments, with matrices of samples × samples."""
    samples = len(trait)
    products: Array = calls.T @ calls
    estimates = []
    for snp in snps:
        own = calls[snp]
        basis = np.stack([np.ones_like(own), own], axis=1) / np.float32(np.sqrt(samples))
        kinship: Array = (products - np.outer(own, own)) / (len(calls) - 1)
        matrices: list[Array] = [kinship * np.outer(own, own), kinship]
        for matrix in matrices:
            along = matrix @ basis
            along -= basis @ (basis.T @ along) / 2
            matrix -= np.hstack([along, basis]) @ np.hstack([basis, along]).T
        residuals = trait - basis @ (basis.T @ trait)
        traces = [np.trace(matrix) for matrix in matrices]
        moments = [[np.einsum("ij,ij->i", one, other).sum(dtype=float) for other in matrices] + [trace]
                   for one, trace in zip(matrices, traces)] + [traces + [samples - 2]]
        forms = [residuals @ matrix @ residuals for matrix in matrices] + [residuals @ residuals]
        estimates.append(np.linalg.solve(np.array(moments, float), np.array(forms, float))[0])
    return np.array(estimates)


def published_hubs(pairs: list[dict[str, str]]) -> list[tuple[str, int]]:
    """The loci with five or more partners. Ends of pairs within 50 kb are one locus."""
    loci: list[list[tuple[str, int]]] = []
    for chrom, pos in sorted((pair["chrom" + end], int(pair["pos" + end])) for pair in pairs for end in "12"):
        if not loci or loci[-1][-1][0] != chrom or pos - loci[-1][-1][1] > 50_000:
            loci.append([])
        loci[-1].append((chrom, pos))
    return [locus[len(locus) // 2] for locus in loci if len(locus) >= 5]


def yeast(arguments: argparse.Namespace, _: Path) -> None:
    source = Path(arguments.source)
    fileset = str(source / "yeast_cross")
    pairs, traits = read_rows(source / "published_pairs.tsv"), read_rows(source / "traits.tsv")
    names = [fields[1] for fields in read_fields(fileset + ".bim")]
    for name in sorted({pair["trait"] for pair in pairs}):
        hubs = published_hubs([pair for pair in pairs if pair["trait"] == name])
        if not hubs and name != arguments.dense_trait:
            continue
        words = ["--bfile", fileset, "--pheno", source / "traits.tsv", "--pheno-name", name]
        rows = analyse("marginal", "marginal.tsv", *words)
        for chrom, pos in hubs:
            best = next(row for row in rows if row["chrom"] == chrom and abs(int(row["pos"]) - pos) <= 50_000)
            print(f"{name}, {chrom}:{pos}: adjusted P {best['p_adjusted']}, {best['grade']}", flush=True)
        if name == arguments.dense_trait:
            typed = [place for place, row in enumerate(traits) if row[name] != "NA"]
            calls = standardised_calls(fileset)[:, typed]
            calls = (calls - calls.mean(axis=1, keepdims=True)) / calls.std(axis=1, keepdims=True)
            snps = range(0, len(names), arguments.every)
            dense = mapit_estimates(calls, np.array([traits[place][name] for place in typed], np.float32), snps)
            for adjust in ("auto", "none"):
                own = rows if adjust == "auto" else analyse("marginal", "marginal.tsv", *words, "--adjust", adjust)
                by_name = {row["snp"]: -float(row["p"]) for row in own}
                ours = np.array([by_name[names[snp]] for snp in snps])
                ranks = [np.argsort(np.argsort(values)) for values in (dense, ours)]
                print(f"{name}, --adjust {adjust}: Spearman's correlation with MAPIT at {len(snps)} SNPs is "
                      f"{np.corrcoef(ranks[0], ranks[1])[0, 1]:.3f}", flush=True)


def power(arguments: argparse.Namespace, folder: Path) -> None:
    snps = 500
    by_sum = by_pair = 0
    for seed in range(1, arguments.studies + 1):
        interloci("simulate", "--model", "hub", "--heritability", arguments.heritability, "--maf", 0.3,
                  "--quantitative", "--samples", 4000, "--snps", snps, "--chromosomes", 22, "--seed", seed,
                  "--out", folder / "hub")
        hub, *partners = [row["snp"] for row in read_rows(folder / "hub.truth.tsv")]
        rows = analyse("marginal", "marginal.tsv", "--bfile", folder / "hub")
        by_sum += any(row["snp"] == hub and row["grade"] == "significant" for row in rows)
        rows = analyse("pairs", "pairs.tsv", "--bfile", folder / "hub", "--p-max", 0.05 / (snps * (snps - 1) / 2))
        by_pair += any({row["snp1"], row["snp2"]} == {hub, partner} for row in rows for partner in partners)
    print(f"Of {arguments.studies} studies, marginal finds the hub in {by_sum}, and pairs one of its pairs in {by_pair}.")


def speed(arguments: argparse.Namespace, folder: Path) -> None:
    for trait in (TRAITS[name] for name in arguments.traits):
        interloci("simulate", *trait, "--snps", arguments.snps, "--chromosomes", 22, "--other-maf", "0.05,0.5",
                  "--missing", 0.01, "--heritability", 0.001, "--out", folder / "study")
        for device in arguments.devices:
            seconds = [interloci(command, "--bfile", folder / "study", "--adjust", "none", "--device", device,
                                 "--out", folder / command) for command in ("pairs", "marginal")]
            print(f"{trait[0]}, {device}: pairs {seconds[0]:.1f} s, marginal {seconds[1]:.1f} s, which is "
                  f"{seconds[0] / seconds[1]:.0%} of the rate", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    jobs = parser.add_subparsers(required=True)
    parsers = {job: jobs.add_parser(job.__name__) for job in (nulls, yeast, power, speed)}
    for job, own in parsers.items():
        own.set_defaults(job=job)
    parsers[nulls].add_argument("fileset")
    parsers[nulls].add_argument("design", choices=DESIGNS)
    parsers[nulls].add_argument("--covar")
    parsers[nulls].add_argument("--studies", type=int, default=20)
    parsers[nulls].add_argument("--first-seed", type=int, default=1)
    parsers[yeast].add_argument("source")
    parsers[yeast].add_argument("--dense-trait", default="CobaltChloride")
    parsers[yeast].add_argument("--every", type=int, default=35, help="the dense statistic is for every so many SNPs")
    parsers[power].add_argument("--studies", type=int, default=50)
    parsers[power].add_argument("--heritability", type=float, default=0.055)
    parsers[speed].add_argument("--snps", type=int, default=20_000)
    parsers[speed].add_argument("--traits", nargs="+", choices=list(TRAITS), default=list(TRAITS))
    parsers[speed].add_argument("--devices", nargs="+", default=["auto"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        arguments.job(arguments, Path(folder))


if __name__ == "__main__":
    main()
