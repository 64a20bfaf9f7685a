#!/usr/bin/env python3
"""Holds `interloci gxe` against PLINK 2 and R's sandwich, and `interloci meta` against R's metafor.

It prints gxe's time beside PLINK's on one thread, and the largest differences of the estimates. It needs plink2,
r-cran-sandwich and r-cran-metafor.
"""

import argparse
import csv
import math
import random
import resource
import subprocess
from pathlib import Path

INTERLOCI = Path(__file__).resolve().parents[2] / "build/bin/interloci"
COVARIATES = ["e", *(f"c{place}" for place in range(9))]
CHECKED_IN_R = 40

SANDWICH = """
raw <- read.table("some.raw", header = TRUE); data <- read.table("table.txt", header = TRUE)
for (column in 7:ncol(raw)) {
  data$x <- raw[[column]]
  fit <- glm(as.formula("%s ~ x * e + %s"), %s, data, control = list(epsilon = 1e-14))
  cat(sub("_.$", "", names(raw)[column]), coef(fit)[["x:e"]], sqrt(sandwich::vcovHC(fit)["x:e", "x:e"]), "\\n")
}"""

METAFOR = """
rows <- lapply(1:3, function(cohort) read.delim(sprintf("plain%d/findings.tsv", cohort)))
for (snps in rows[[1]]$snps) {
  own <- do.call(rbind, lapply(rows, function(table) table[table$snps == snps, c("product_beta", "product_se")]))
  fixed <- metafor::rma(own$product_beta, sei = own$product_se, method = "EE")
  mixed <- metafor::rma(own$product_beta, sei = own$product_se, method = "DL")
  cat(snps, fixed$beta, fixed$se, fixed$pval, fixed$QEp, mixed$I2, mixed$pval, "\\n")
}"""


def run(folder: Path, *words: object) -> tuple[float, str]:
    """Returns the processor seconds and the output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([str(word) for word in words], cwd=folder, check=True, capture_output=True, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout


def in_r(folder: Path, script: str) -> dict[str, list[float]]:
    (folder / "check.R").write_text("options(digits = 12)" + script)
    lines = [line.split() for line in run(folder, "Rscript", "check.R")[1].splitlines()]
    return {line[0]: [float(word) for word in line[1:]] for line in lines}


def rows_by(path: Path, key: str) -> dict[str, dict[str, str]]:
    with path.open() as file:
        return {row[key]: row for row in csv.DictReader(file, delimiter="\t") if row.get("TEST", "ADDxe") == "ADDxe"}


def write_study(folder: Path, samples: int, snps: int) -> None:
    """The measurement's variance follows the exposure."""
    random.seed(1)
    run(folder, INTERLOCI, "simulate", "--quantitative", "--samples", samples, "--snps", snps, "--chromosomes", 22,
        "--missing", 0.01, "--overwrite", "--out", "calls")
    lines = [" ".join(["FID IID height disease", *COVARIATES])]
    for person in (folder / "calls.fam").read_text().splitlines():
        values = [random.gauss(0, 1) for _ in COVARIATES]
        height = 0.2 * sum(values) + random.gauss(0, math.exp(0.3 * values[0]))
        disease = 1 + (random.random() < 1 / (1 + math.exp(0.5 - 0.2 * sum(values))))
        lines.append(" ".join([*person.split()[:2], f"{height:.6f}", str(disease), *(f"{value:.6f}" for value in values)]))
    (folder / "table.txt").write_text("\n".join([*lines, ""]))
    ids = [line.split()[1] for line in (folder / "calls.bim").read_text().splitlines()]
    (folder / "some.txt").write_text("\n".join(ids[:CHECKED_IN_R]))
    run(folder, "plink2", "--bfile", "calls", "--extract", "some.txt", "--export", "A", "--out", "some")


def report_differences(peer: str, ours: dict[str, dict[str, str]], theirs: dict[str, list[float]], se: str) -> None:
    """Signs are left out, since the programs may count different alleles."""
    beta = max(abs(abs(float(ours[snp]["beta"])) - abs(row[0])) for snp, row in theirs.items())
    error = max(abs(float(ours[snp][se]) / row[1] - 1) for snp, row in theirs.items())
    print(f"  {peer}, {len(theirs)} SNPs: beta differs by at most {beta:.1e}, and {se} by a share of {error:.1e}")


def compare_gxe(folder: Path, trait: str) -> None:
    is_disease = trait == "disease"
    inputs = ["--bfile", "calls", "--pheno", "table.txt", "--pheno-name", trait, "--covar", "table.txt",
              "--covar-name", ",".join(COVARIATES), "--threads", "1"]
    gxe = [INTERLOCI, "gxe", *inputs, "--exposure", "e", "--out", "study"]
    plink = ["plink2", *inputs, "--out", "peer", "--glm", "interaction", *(["no-firth"] if is_disease else [])]
    by_default = run(folder, *gxe)[0]
    for products, parameters in ("all", ""), ("none", "--parameters 1-12"):
        ours = run(folder, *gxe, "--adjust", "none", "--products", products)[0]
        theirs = run(folder, *plink, *parameters.split())[0]
        print(f"{trait}, --products {products}: {ours:.1f} s ({by_default:.1f} s by default), PLINK {theirs:.1f} s: "
              f"{theirs / ours:.1f} times ({theirs / by_default:.1f})")
        rows = rows_by(folder / "study/gxe.tsv", "snp")
        peer = rows_by(folder / f"peer.{trait}.glm.{'logistic' if is_disease else 'linear'}", "ID")
        report_differences("PLINK", rows, {snp: [math.log(float(row["OR"])), float(row["LOG(OR)_SE"])] if is_disease
                                           else [float(row["BETA"]), float(row["SE"])] for snp, row in peer.items()}, "se_model")
    model = ("I(disease - 1)" if is_disease else trait, " + ".join(COVARIATES), "binomial" if is_disease else "gaussian")
    report_differences("sandwich", rows, in_r(folder, SANDWICH % model), "se")


def compare_meta(folder: Path) -> None:
    """R gets the estimates of three cohorts with the same alleles. In ours, the third has them swapped and flipped."""
    bim = [line.split() for line in (folder / "calls.bim").read_text().splitlines()]
    (folder / "sets.txt").write_text("".join(f"{bim[place][1]} {bim[-1 - place][1]}\n" for place in range(20)))
    (folder / "same.bim").write_text("".join("\t".join([*line[:4], "A", "G"]) + "\n" for line in bim))
    (folder / "swapped.txt").write_text("".join(f"{line[1]} {'G' if place % 3 else 'A'}\n" for place, line in enumerate(bim)))
    people = (folder / "calls.fam").read_text().splitlines()
    for cohort in 1, 2, 3:
        (folder / "keep.txt").write_text("\n".join(people[cohort::12]))
        run(folder, "plink2", "--bed", "calls.bed", "--bim", "same.bim", "--fam", "calls.fam", "--keep", "keep.txt",
            "--make-bed", "--out", f"plain{cohort}")
    run(folder, "plink2", "--bfile", "plain3", "--alt1-allele", "force", "swapped.txt", 2, 1, "--make-bed", "--out", "other")
    other = [line.split() for line in (folder / "other.bim").read_text().splitlines()]
    flip = str.maketrans("AG", "TC")
    (folder / "other.bim").write_text("".join("\t".join([*line[:4], *(allele.translate(flip) for allele in line[4:])]) + "\n" for line in other))
    for name in "plain1", "plain2", "plain3", "other":
        run(folder, INTERLOCI, "test", "--bfile", name, "--pheno", "table.txt", "--pheno-name", "disease", "--sets", "sets.txt",
            "--keep-allele-order", "--no-qc", "--out", name)
    run(folder, INTERLOCI, "meta", "plain1", "plain2", "other", "--out", "joined")
    ours = rows_by(folder / "joined/meta.tsv", "snps")
    theirs = in_r(folder, METAFOR)
    columns = "beta", "se", "p", "p_heterogeneity", "i2", "p_random"
    worst = max(abs(float(ours[snps][column]) - value) for snps, row in theirs.items() for column, value in zip(columns, row))
    print(f"meta, {len(theirs)} pairs: {', '.join(columns)} differ from metafor's by at most {worst:.1e}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--samples", type=int, default=20_000)
    parser.add_argument("--snps", type=int, default=100_000)
    options = parser.parse_args()
    options.folder.mkdir(exist_ok=True)
    write_study(options.folder, options.samples, options.snps)
    compare_gxe(options.folder, "height")
    compare_gxe(options.folder, "disease")
    compare_meta(options.folder)


if __name__ == "__main__":
    main()
