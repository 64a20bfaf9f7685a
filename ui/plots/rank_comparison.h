#pragma once

#include <QString>
#include <memory>
#include <vector>

#include "core/study/study_results.h"
#include "ui/drawing/plot.h"

namespace interloci::ui {

/// The study's ranking beside another, over the SNPs that both have, which are ranked among themselves.
struct RankComparison {
    struct Row {
        const RankingRow* snp;
        long rank;
        long other_rank;
    };

    /// Of `other` it needs `snp` alone, best first.
    RankComparison(std::shared_ptr<const StudyResults> ranked, const std::vector<RankingRow>& other,
                   QString name);

    /// How far the two agree, in a sentence or two.
    QString summary() const;

    std::shared_ptr<const StudyResults> study;
    QString other_name;
    std::vector<Row> rows;  ///< By the study's own rank.
    long top = 0;           ///< The number of SNPs in the top share,
    long shared_top = 0;    ///< and how many of them both put there.
    double spearman = not_a_number;
};

/// The SNPs of the study's ranking in the order of their single-SNP P values.
std::vector<RankingRow> single_snp_ranking(const StudyResults& study);

/// Each SNP's two ranks against each other, on logarithmic axes with the best at the top right.
std::unique_ptr<Plot> rank_comparison_plot(std::shared_ptr<const RankComparison> comparison);

}  // namespace interloci::ui
