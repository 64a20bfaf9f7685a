#include "tests/ui/plots/invented/invented_study.h"

#include <algorithm>
#include <cmath>

#include "core/base/random.h"

namespace interloci::test {
namespace {

constexpr long samples = 2000;
constexpr std::size_t best_snp = 6;

PValue p_of(double probability) {
    return PValue::from_probability(probability);
}

void add_snps(StudyResults& study, const StudyShape& shape, DataSummary& data) {
    Random random(1);
    for (int number = 1; number <= shape.chromosomes; ++number) {
        const bool is_placed = shape.has_positions || shape.chromosomes > 1;
        const std::string chrom = is_placed ? shape.chrom_prefix + std::to_string(number) : "0";
        const std::int64_t spacing = shape.has_positions ? 40'000'000 / shape.snps_each : 0;
        data.chromosomes.push_back({chrom, shape.snps_each, spacing * shape.snps_each});
        for (int place = 1; place <= shape.snps_each; ++place) {
            const bool is_best = study.single.size() == best_snp;
            const std::string snp = shape.snp_prefix + std::to_string(study.single.size() + 1);
            const PValue p = p_of(is_best ? 1e-12 : 1 - random.uniform());
            study.single.push_back(
                {data.trait, snp, chrom, spacing * place, "A", 0.3, samples, 0.2, 0.05, 16, p, p, {}});
            const double attention = is_best ? 1 : 0.5 * std::pow(random.uniform(), 4);
            const double gradient = is_best ? 1 : 0.4 * random.uniform();
            study.ranking.rows.push_back(
                {snp, chrom, spacing * place, 0, 0, attention + gradient, attention, gradient, p});
        }
    }
}

void add_attention(Ranking& ranking, const StudyShape& shape) {
    for (int first = 1; first <= shape.partitions; ++first) {
        ranking.attention.combinations.push_back(std::to_string(first) + "+" +
                                                 std::to_string(first % shape.partitions + 1));
    }
    for (std::size_t snp = 0; snp < ranking.rows.size(); ++snp) {
        if (snp % shape.snps_each >= AttentionTable::most_snps_per_chromosome) {
            continue;
        }
        const RankingRow& ranked = ranking.rows[snp];
        AttentionRow row{
            ranked.snp, ranked.chrom, ranked.pos, static_cast<int>(snp % shape.partitions) + 1, {}, {}};
        for (int epoch = 1; epoch <= shape.epochs; ++epoch) {
            row.by_epoch.push_back(static_cast<float>(ranked.attention * epoch / shape.epochs));
        }
        for (int first = 1; first <= shape.partitions; ++first) {
            const bool is_member = row.partition == first || row.partition == first % shape.partitions + 1;
            row.by_combination.push_back(static_cast<float>(is_member ? ranked.attention : not_a_number));
        }
        ranking.attention.rows.push_back(row);
    }
}

void add_training(Ranking& ranking, const StudyShape& shape, const DataSummary& data) {
    Random random(2);
    const double chance = shape.kind == TraitKind::CaseControl ? 0.5 : -0.02;
    for (const ChromosomeSummary& chromosome : data.chromosomes) {
        const double gain = chromosome.name == ranking.rows[best_snp].chrom ? 0.3 : 0.02 * random.uniform();
        for (int epoch = 1; epoch <= shape.epochs; ++epoch) {
            const double share = static_cast<double>(epoch) / shape.epochs;
            ranking.training.push_back({chromosome.name, 1, epoch, 1 - (gain + 0.1) * share, 1 - gain * share,
                                        chance + gain * share});
        }
    }
}

/// A strong pair and a faint one.
LearnedInteractions second_stage_of(const std::vector<RankingRow>& rows, TraitKind kind) {
    const double chance = kind == TraitKind::CaseControl ? 0.5 : 0;
    LearnedInteractions learned{.prediction = PredictionGain{kind == TraitKind::CaseControl ? "auc" : "r2",
                                                             200,
                                                             200,
                                                             {chance + 0.1, chance + 0.02, chance + 0.18},
                                                             {chance + 0.3, chance + 0.23, chance + 0.37},
                                                             {0.2, 0.12, 0.28}}};
    for (const std::size_t place : {0, 1}) {
        const RankingRow& one = rows.at(place);
        const RankingRow& other = rows.at(rows.size() - 1 - place);
        const double attention = place == 0 ? 0.8 : 0.001;
        learned.map.push_back({one.snp, one.chrom, one.pos, other.snp, other.chrom, other.pos, attention});
        learned.sets.push_back({{}, {one.snp, other.snp}, "parity", place == 0 ? 12.0 : -2.0, attention});
    }
    for (int epoch = 1; epoch <= 4; ++epoch) {
        learned.epochs.push_back({std::string(second_stage_model), 1, epoch, 0.7 - 0.05 * epoch,
                                  0.7 - 0.04 * epoch, chance + 0.1 + 0.05 * epoch});
    }
    return learned;
}

Finding finding_of(const std::vector<SingleRow>& single, const std::vector<std::size_t>& members,
                   Grade grade) {
    Finding finding;
    for (const std::size_t member : members) {
        finding.snps.push_back(single[member].snp);
        finding.chroms.push_back(single[member].chrom);
        finding.positions.push_back(single[member].pos);
    }
    for (int code = 0; code < std::pow(3, members.size()); ++code) {
        FindingCell cell{.genotypes = {}, .copies = {}, .n = samples};
        for (int rest = code; cell.copies.size() < members.size(); rest /= 3) {
            cell.copies.push_back(rest % 3);
            cell.genotypes.emplace_back(std::array{"G/G", "A/G", "A/A"}.at(rest % 3));
            cell.n = cell.n * std::array{50, 40, 10}.at(rest % 3) / 100;
        }
        cell.expected = 0.25 + 0.05 * (cell.copies[0] + cell.copies[1]);
        cell.mean = 0.25 + 0.125 * cell.copies[0] * cell.copies[1];
        if (cell.n > 0) {
            finding.cells.push_back(cell);
            finding.n += cell.n;
        }
    }
    finding.smallest_cell = std::ranges::min(finding.cells, {}, &FindingCell::n).n;
    finding.grade = grade;
    finding.p_interaction = p_of(grade <= Grade::LikelyArtefact ? 2.5e-14 : 3e-4);
    finding.p_joint = p_of(1e-20);
    finding.p_adjusted = p_of(grade <= Grade::LikelyArtefact ? 6e-9 : 1);
    return finding;
}

void add_searches(StudyResults& study, RunRecord& run) {
    const std::size_t last = study.single.size() - 1;
    study.findings = {finding_of(study.single, {best_snp, last}, Grade::Significant),
                      finding_of(study.single, {1, last / 3, last / 2, last - 1}, Grade::LikelyArtefact),
                      finding_of(study.single, {best_snp, last / 2, last - 2}, Grade::MainEffects),
                      finding_of(study.single, {0, 2, 3, last / 2, last}, Grade::Exploratory)};
    study.findings[1].flags = {Flag::FewSamples, Flag::ScaleDependent};
    for (std::size_t partner = last; partner > last - 30; --partner) {
        const SingleRow& a = study.single[best_snp];
        const SingleRow& b = study.single[partner];
        study.pairs.push_back({a.trait,
                               a.snp,
                               a.chrom,
                               a.pos,
                               "A",
                               b.snp,
                               b.chrom,
                               b.pos,
                               "A",
                               samples,
                               0.5,
                               0.1,
                               25,
                               1,
                               p_of(2.5e-14 * std::pow(2, last - partner)),
                               {}});
        study.pair_map.push_back(
            {a.chrom, a.pos, a.pos, b.chrom, b.pos, b.pos, a.snp, b.snp, study.pairs.back().p});
        study.combinations.push_back(
            {3, std::ssize(study.pairs), {study.single[0].snp, a.snp, b.snp}, samples, 0.5 * partner});
    }
    const bool has_cases = run.data.trait_kind == TraitKind::CaseControl;
    const double pairs = 0.5 * last * (last + 1);
    const double triples = pairs * (last - 1) / 3;
    run.pair_search =
        PairSearch{has_cases ? "logistic" : "linear", "additive", "portable", pairs, 1e-4, 30, 0, 1};
    run.order_searches = {{3, has_cases ? "k2" : "anova", 20, 1140, triples, 1}};
    run.corrections = {{2, pairs, 0.025 / pairs}, {3, triples, 0.025 / triples}};
}

}  // namespace

StudyResults invented_study(const StudyShape& shape) {
    StudyResults study;
    RunRecord run;
    run.id = 1;
    run.command = "run";
    run.arguments = {"run", "--bfile", shape.title, "--out", "study"};
    run.options = {
        {"seed", "4711"},      {"method", "transformer"}, {"metric", "sum"},          {"scope", "chromosome"},
        {"partitions", "4"},   {"combination-size", "2"}, {"sparsity", "0.9"},        {"epochs", "6"},
        {"batch-size", "128"}, {"test-fraction", "0.1"},  {"learning-rate", "0.001"}, {"seeds", "1"}};
    run.version = "0.1.0";
    run.started = "2020-02-03T04:05:06Z";
    run.state = RunState::Finished;
    run.inputs = {{"/data/" + shape.title + ".bed", 1234567, "0123456789abcdef"}};
    DataSummary& data = run.data;
    data.title = shape.title;
    data.build = shape.build;
    data.trait = "height";
    data.trait_kind = shape.kind;
    data.samples = samples;
    data.cases = shape.kind == TraitKind::CaseControl ? 600 : 0;
    data.snps = static_cast<long>(shape.chromosomes) * shape.snps_each;
    data.inflation = 1.02;
    data.fingerprint = "first";
    study.qc = {
        {"input", {}, 0, 0, samples, data.snps + 9, {}},
        {"hwe", 1e-6, 0, 9, samples, data.snps, Message::verbatim("Removes SNPs far from equilibrium.")}};
    add_snps(study, shape, data);
    add_attention(study.ranking, shape);
    add_training(study.ranking, shape, data);
    if (study.ranking.rows.size() >= 4) {
        study.ranking.interactions = second_stage_of(study.ranking.rows, shape.kind);
    }
    add_searches(study, run);

    std::ranges::stable_sort(study.single, std::less<PValue>(), &SingleRow::p);
    std::ranges::stable_sort(study.ranking.rows, std::greater{}, &RankingRow::score);
    long rank = 0;
    std::map<std::string, long> ranks_in_chrom;
    for (RankingRow& row : study.ranking.rows) {
        row.rank = ++rank;
        row.rank_in_chrom = ++ranks_in_chrom[row.chrom];
    }
    study.runs = {run};
    study.run_ids = {
        {Step::Qc, 1}, {Step::Rank, 1}, {Step::Pairs, 1}, {Step::Refine, 1}, {Step::Evidence, 1}};
    return study;
}

StudyResults only_step(const StudyResults& study, Step step) {
    StudyResults part;
    part.runs = study.runs;
    part.run_ids = {{step, 1}};
    if (step == Step::Qc) {
        part.qc = study.qc;
        part.single = study.single;
    } else if (step == Step::Rank) {
        part.ranking = study.ranking;
    } else if (step == Step::Pairs) {
        part.pairs = study.pairs;
    } else if (step == Step::Refine) {
        part.combinations = study.combinations;
    } else if (step == Step::Evidence) {
        part.findings = study.findings;
    }
    return part;
}

std::vector<std::pair<std::string, StudyShape>> awkward_shapes() {
    return {
        {"plain", {}},
        {"banded", {.chromosomes = 22, .kind = TraitKind::CaseControl, .build = "GRCh37"}},
        {"one chromosome", {.chromosomes = 1, .build = "mm10", .epochs = 1}},
        {"unplaced", {.chromosomes = 1, .kind = TraitKind::CaseControl, .has_positions = false}},
        {"no positions", {.build = "GRCh38", .has_positions = false}},
        {"scaffolds",
         {.chromosomes = 400, .snps_each = 1, .chrom_prefix = "scaffold_", .partitions = 60, .epochs = 90}},
        {"long names",
         {.snp_prefix = std::string(400, 'W'),
          .chrom_prefix = std::string(200, 'M'),
          .title = std::string(3000, 'W')}}};
}

}  // namespace interloci::test
