// The section on the genome, with its rankings.
#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "core/genotype/chromosome_names.h"
#include "ui/language/core_text.h"
#include "ui/plots/genome_picture.h"
#include "ui/plots/plots.h"
#include "ui/report/sections.h"
#include "ui/report/shared_parts.h"
#include "ui/results/genome_layout.h"
#include "ui/results/learning.h"
#include "ui/results/study_queries.h"
#include "ui/wording/adjustment_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui::report {
namespace {

constexpr std::size_t chromosomes_in_table = 32;
constexpr std::size_t chromosomes_in_detail = 2;
constexpr std::size_t snps_in_detail = 5;

struct RankedChromosome {
    std::string name;
    long snps = 0;
    std::vector<const RankingRow*> best{};
};

/// In the order of their best SNPs.
std::vector<RankedChromosome> rank_chromosomes(const std::vector<RankingRow>& rows) {
    std::vector<RankedChromosome> chromosomes;
    std::unordered_map<std::string, std::size_t> places;
    for (const RankingRow& row : rows) {
        const auto [place, is_new] = places.try_emplace(row.chrom, chromosomes.size());
        if (is_new) {
            chromosomes.push_back({row.chrom});
        }
        RankedChromosome& chromosome = chromosomes[place->second];
        if (++chromosome.snps <= static_cast<long>(snps_in_detail)) {
            chromosome.best.push_back(&row);
        }
    }
    return chromosomes;
}

void add_chromosome_view(Document& document, const StudyResults& study) {
    const GenomePicture picture(study);
    if (picture.top_snps.empty() && picture.links.empty()) {
        document.paragraph(
            Words::tr("These data have no ranked SNPs, pairs or findings to place on the chromosomes."));
        return;
    }
    QStringList caption;
    if (std::ranges::all_of(picture.loci, [](const Locus& locus) { return locus.pos == 0; })) {
        caption << Words::tr("The SNPs have no positions, so they run clockwise in order of name.");
    } else if (picture.bands.empty()) {
        caption << Words::tr(
            "The chromosomes, clockwise from the top. With no known genome build they have no bands, "
            "and each ends at its last SNP.");
        // An example's credit says so if its positions are not base pairs.
        caption << plain_text(study.newest_run()->data.credit);
    } else {
        caption << Words::tr("The chromosomes, clockwise from the top, with the bands of %1.")
                       .arg(name_text(study.newest_run()->data.build));
    }
    if (!picture.top_snps.empty()) {
        caption << Words::tr("Dots are the best SNPs, and lie further out the better they are.");
    }
    if (!picture.links.empty()) {
        caption
            << (picture.links.front().grade
                    ? Words::tr("Lines join the SNPs of the first findings (%1 here), the top five numbered "
                                "as in their table; a set of three or more meets at a junction.")
                    : Words::tr(
                          "Lines join the best pairs (%1 here), the top five numbered as in their table."))
                   .arg(picture.links.size());
    }
    caption.removeAll(QString());
    document.figure(caption.join(u' '), chromosome_view_plot(study), Document::Leeway{0.68, 1.2});
}

Table chromosomes_table(const StudyResults& study, std::vector<RankedChromosome> chromosomes) {
    chromosomes.resize(std::min(chromosomes.size(), chromosomes_in_table));
    std::ranges::sort(chromosomes, chromosome_before, &RankedChromosome::name);
    const std::map<std::string, double> scores = best_test_scores(study.ranking.training);
    const std::vector<std::string> learned = assess_learning(study).chromosomes;
    Table table{
        {{Words::tr("Chr.")},
         number_column(Words::tr("SNPs")),
         {Words::tr("Its top SNPs")},
         number_column(Words::tr("Best\nrank")),
         number_column(Words::tr("Best\nscore")),
         number_column(
             Words::tr("%1,\nbest epoch").arg(test_score_label(data_of(study, Step::Rank).trait_kind)))}};
    for (const RankedChromosome& chromosome : chromosomes) {
        QStringList names;
        for (std::size_t index = 0; index < std::min<std::size_t>(3, chromosome.best.size()); ++index) {
            names << name_text(chromosome.best[index]->snp, 30);
        }
        Table::Cell score(
            number_text(scores.contains(chromosome.name) ? scores.at(chromosome.name) : not_a_number, 2));
        if (std::ranges::count(learned, chromosome.name) > 0) {
            score.colour = Theme::light().text;
        }
        table.rows.push_back({chromosome.name == "0" ? locus_text("0", 0) : name_text(chromosome.name, 24),
                              count_text(chromosome.snps), names.join(QStringLiteral(", ")),
                              count_text(chromosome.best.front()->rank),
                              number_text(chromosome.best.front()->score), score});
    }
    if (scores.empty() || scores.contains("all")) {
        table.remove_column(5);
    }
    return table;
}

Table top_snps_table(const RankedChromosome& chromosome, bool has_model, PositionUnit unit) {
    Table table{{number_column(Words::tr("Rank")),
                 {Words::tr("SNP")},
                 {Words::tr("Position")},
                 number_column(Words::tr("Score")),
                 number_column(metric_label(Metric::Attention)),
                 number_column(metric_label(Metric::Gradient)),
                 number_column(Words::tr("P on its own")),
                 number_column(Words::tr("Stability"))}};
    for (const RankingRow* row : chromosome.best) {
        table.rows.push_back({count_text(row->rank), name_text(row->snp),
                              locus_text(row->chrom, row->pos, unit), number_text(row->score),
                              number_text(row->attention), number_text(row->gradient), p_text(row->p_single),
                              percent_text(row->stability)});
    }
    if (std::isnan(chromosome.best.front()->stability)) {
        table.remove_column(7);
    }
    if (!has_model) {
        table.remove_column(5);
        table.remove_column(4);
    }
    return table;
}

QString score_text(const StudyResults& study) {
    if (is_ranking_combined(study) && !assumes_unrelated_samples(*study.run_of(Step::Rank))) {
        return Words::tr(
            "The score is the log₁₀ odds that a SNP has an effect, alone or in a set: above 0, an effect is "
            "more likely than not.");
    }
    if (is_ranking_combined(study)) {
        return Words::tr(
            "The score is the log₁₀ odds that a SNP has an effect, alone or in a set: above 0, an effect is "
            "more likely than not if the samples are unrelated.");
    }
    return study.ranking.training.empty() ? Words::tr("The score is −log₁₀ P of each SNP's own test.")
                                          : Words::tr(
                                                "The score comes from the model's attention and gradient, "
                                                "each scaled from 0 to 1 (metric: %1).")
                                                .arg(name_text(option_of(study, Step::Rank, option::metric)));
}

void add_rankings(Document& document, const StudyResults& study) {
    const std::vector<RankedChromosome> chromosomes = rank_chromosomes(study.ranking.rows);
    document.lead_in(Words::tr("The ranking chooses which SNPs are searched in depth. A high rank is a lead, "
                               "and not evidence. %1")
                         .arg(score_text(study)));
    if (chromosomes.size() > 1) {
        document.figure(Words::tr("The ranking score of every SNP."), genome_score_plot(study));
        const Table table = chromosomes_table(study, chromosomes);
        QStringList note{Words::tr("Ranks are among all SNPs.")};
        if (table.columns.size() > 5) {
            note << Words::tr("A test score in bold beats chance, allowing for every chromosome and epoch.");
        }
        if (chromosomes.size() > chromosomes_in_table) {
            note << Words::tr("These are the best %1 of %2 chromosomes.")
                        .arg(count_text(chromosomes_in_table), count_text(chromosomes.size()));
        }
        document.lead_in(note.join(u' '));
        document.table(table);
    }
    for (std::size_t index = 0; index < std::min(chromosomes.size(), chromosomes_in_detail); ++index) {
        const RankedChromosome& chromosome = chromosomes[index];
        document.keep_together([&] {
            if (chromosomes.size() > 1) {
                document.subheading((index == 0 ? Words::tr("%1, which leads the ranking")
                                                : Words::tr("%1, which comes next"))
                                        .arg(chromosome_label(chromosome.name)));
            }
            document.figure(
                Words::tr(
                    "Above: ranking scores. Below: the same SNPs, each tested on its own. An orange SNP "
                    "that lies low there is one that single-SNP tests would have passed over."),
                chromosome_score_plot(study, chromosome.name), Document::Leeway{1, 1.35});
        });
        document.table(top_snps_table(chromosome, !study.ranking.training.empty(), position_unit(study)));
        if (index == 0 && !std::isnan(chromosome.best.front()->stability)) {
            document.small_print(
                Words::tr("Stability is the share of the seeds whose models put the SNP in the top 5%."));
        }
    }
}

}  // namespace

void add_genome_and_rankings(Document& document, const StudyResults& study) {
    document.section(Words::tr("The genome, and rankings by chromosome"));
    add_chromosome_view(document, study);
    document.subheading(Words::tr("Rankings"));
    if (study.ranking.rows.empty()) {
        document.paragraph(Words::tr("The ranking step was not run."));
        return;
    }
    warn_if_stale(document, study, Step::Rank);
    add_rankings(document, study);
}

}  // namespace interloci::ui::report
