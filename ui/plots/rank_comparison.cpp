#include "ui/plots/rank_comparison.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "ui/plots/plots.h"
#include "ui/wording/wording.h"

namespace interloci::ui {

RankComparison::RankComparison(std::shared_ptr<const StudyResults> ranked,
                               const std::vector<RankingRow>& other, QString name)
    : study(std::move(ranked)), other_name(std::move(name)) {
    const std::vector<RankingRow>& own = study->ranking.rows;
    std::unordered_map<std::string_view, std::size_t> places;
    places.reserve(own.size());
    for (std::size_t place = 0; place < own.size(); ++place) {
        places.emplace(own[place].snp, place);
    }
    std::vector<long> other_ranks(own.size());
    long common = 0;
    for (const RankingRow& row : other) {
        if (const auto place = places.find(row.snp);
            place != places.end() && other_ranks[place->second] == 0) {
            other_ranks[place->second] = ++common;
        }
    }
    top = static_cast<long>(std::ceil(top_ranked_share * common - 1e-9));
    double squares = 0;
    for (std::size_t place = 0; place < own.size(); ++place) {
        if (other_ranks[place] > 0) {
            const Row& row = rows.emplace_back(Row{&own[place], std::ssize(rows) + 1, other_ranks[place]});
            shared_top += row.rank <= top && row.other_rank <= top ? 1 : 0;
            squares += std::pow(row.rank - row.other_rank, 2);
        }
    }
    if (const auto count = static_cast<double>(common); common > 1) {
        spearman = 1 - 6 * squares / (count * (count * count - 1));
    }
}

QString RankComparison::summary() const {
    if (rows.empty()) {
        return Words::tr("The two rankings have no SNP in common.");
    }
    return Words::
        tr("They agree on %1 of their top %2 SNPs, where chance gives about %3. Over all %4 that they share, "
           "Spearman's correlation is %5.")
            .arg(count_text(shared_top), count_text(top),
                 number_text(static_cast<double>(top) * top / rows.size(), 2), count_text(rows.size()),
                 number_text(spearman, 2));
}

std::vector<RankingRow> single_snp_ranking(const StudyResults& study) {
    std::vector<RankingRow> rows = study.ranking.rows;
    std::ranges::stable_sort(rows, std::less<>(), &RankingRow::p_single);
    return rows;
}

}  // namespace interloci::ui
