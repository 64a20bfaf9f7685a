#include "core/study/small_cells.h"

#include <algorithm>
#include <cmath>

#include <map>
#include <numeric>
#include <optional>
#include <utility>

#include "core/evidence/description.h"

namespace interloci {
namespace {

/// Chooses which of one finding's cells to withhold.
class CellSuppression {
public:
    /// `earlier` are findings whose own cells have been withheld already.
    CellSuppression(const Finding& finding, long min_cell, const std::vector<const Finding*>& earlier)
        : cells_(finding.cells), min_cell_(min_cell), is_withheld_(cells_.size()) {
        for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
            is_withheld_[cell] = cells_[cell].n < min_cell;
        }
        for (std::size_t member = 0; member < finding.snps.size(); ++member) {
            add_margins(member);
        }
        for (const Finding* other : earlier) {
            add_nested_totals(finding, *other);
        }
        while (protect_small_totals() || protect_solvable_cells()) {
        }
    }

    std::vector<FindingCell> shown_cells() const {
        std::vector<FindingCell> shown;
        for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
            if (!is_withheld_[cell]) {
                shown.push_back(cells_[cell]);
            }
        }
        return shown;
    }

private:
    /// Cells whose total a reader may know.
    using Group = std::vector<std::size_t>;

    long samples_in(const Group& group, bool only_withheld = false) const {
        long samples = 0;
        for (const std::size_t cell : group) {
            samples += !only_withheld || is_withheld_[cell] ? cells_[cell].n : 0;
        }
        return samples;
    }

    void withhold(const Group& group) {
        for (const std::size_t cell : group) {
            is_withheld_[cell] = true;
        }
    }

    /// A total for each genotype of the SNP. A genotype with too few samples is the whole table less the
    /// others, so it is withheld together with the next rarest.
    void add_margins(std::size_t member) {
        std::vector<Group> genotypes(3);
        for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
            genotypes.at(cells_[cell].copies[member]).push_back(cell);
        }
        std::erase(genotypes, Group());
        std::ranges::stable_sort(genotypes, {}, [&](const Group& group) { return samples_in(group); });
        while (genotypes.size() > 1 && samples_in(genotypes[0]) < min_cell_) {
            genotypes[1].insert(genotypes[1].end(), genotypes[0].begin(), genotypes[0].end());
            genotypes.erase(genotypes.begin());
            withhold(genotypes[0]);
        }
        margins_.insert(margins_.end(), genotypes.begin(), genotypes.end());
    }

    /// If `part` has some of the finding's SNPs and no others, each of its cells is a total of cells here.
    void add_nested_totals(const Finding& finding, const Finding& part) {
        std::vector<std::size_t> members;
        for (const std::string& snp : part.snps) {
            const auto found = std::ranges::find(finding.snps, snp);
            if (found == finding.snps.end()) {
                return;
            }
            members.push_back(static_cast<std::size_t>(found - finding.snps.begin()));
        }
        std::map<std::vector<int>, Group> groups;
        for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
            std::vector<int> copies(members.size());
            std::ranges::transform(members, copies.begin(),
                                   [&](std::size_t member) { return cells_[cell].copies[member]; });
            groups[copies].push_back(cell);
        }
        for (const FindingCell& shown : part.cells) {
            nested_totals_.push_back(std::move(groups[shown.copies]));
            groups.erase(shown.copies);
        }
        for (const auto& [copies, group] : groups) {
            withhold(group);
        }
    }

    /// Withholds the cell of `candidates` that shares most margins with withheld cells, and of those the
    /// smallest. False if all are withheld.
    bool withhold_one_of(Group candidates) {
        std::erase_if(candidates, [&](std::size_t cell) { return is_withheld_[cell]; });
        if (candidates.empty()) {
            return false;
        }
        std::vector<int> shared(cells_.size());
        for (const Group& margin : margins_) {
            const int is_touched = samples_in(margin, true) > 0 ? 1 : 0;
            for (const std::size_t cell : margin) {
                shared[cell] += is_touched;
            }
        }
        withhold({std::ranges::min(
            candidates, {}, [&](std::size_t cell) { return std::pair(-shared[cell], cells_[cell].n); })});
        return true;
    }

    /// A total less its shown cells must not leave too few samples. Returns whether it withheld more.
    bool protect_small_totals() {
        bool has_changed = false;
        for (const std::vector<Group>* totals : {&margins_, &nested_totals_}) {
            for (const Group& group : *totals) {
                if (const long withheld = samples_in(group, true); withheld > 0 && withheld < min_cell_) {
                    has_changed = withhold_one_of(group) || has_changed;
                }
            }
        }
        return has_changed;
    }

    /// The margins are linear equations in the withheld cells. They can be solved for a cell just if its
    /// leverage is 1, which is found by Gram-Schmidt orthogonalisation. Returns whether it withheld more.
    bool protect_solvable_cells() {
        constexpr double tolerance = 1e-9;
        std::vector<std::vector<double>> basis;
        std::vector<double> leverages(cells_.size());
        for (const Group& margin : margins_) {
            std::vector<double> equation(cells_.size());
            for (const std::size_t cell : margin) {
                equation[cell] = is_withheld_[cell] ? 1 : 0;
            }
            for (const std::vector<double>& unit : basis) {
                const double along = std::inner_product(unit.begin(), unit.end(), equation.begin(), 0.0);
                std::ranges::transform(equation, unit, equation.begin(),
                                       [=](double own, double other) { return own - along * other; });
            }
            const double square = std::inner_product(equation.begin(), equation.end(), equation.begin(), 0.0);
            if (square > tolerance) {
                for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
                    equation[cell] /= std::sqrt(square);
                    leverages[cell] += equation[cell] * equation[cell];
                }
                basis.push_back(std::move(equation));
            }
        }
        Group all(cells_.size());
        std::iota(all.begin(), all.end(), 0);
        const auto is_solvable = [&](std::size_t cell) {
            return cells_[cell].n < min_cell_ && leverages[cell] > 1 - tolerance;
        };
        return std::ranges::any_of(all, is_solvable) && withhold_one_of(all);
    }

    const std::vector<FindingCell>& cells_;
    long min_cell_;
    std::vector<bool> is_withheld_;
    std::vector<Group> margins_;
    std::vector<Group> nested_totals_;
};

/// Whether the term sets fewer than `min_cell` samples apart from the rest.
bool has_small_term(const Finding& finding, const std::optional<Term>& term, long min_cell) {
    const long carriers = term ? carriers_of(finding, *term) : 0;
    return carriers > 0 && carriers < min_cell;
}

}  // namespace

std::vector<Finding> withhold_small_cells(std::vector<Finding> findings, long min_cell) {
    std::vector<Finding*> by_order(findings.size());
    std::ranges::transform(findings, by_order.begin(), [](Finding& finding) { return &finding; });
    std::ranges::stable_sort(by_order, {}, [](const Finding* finding) { return finding->snps.size(); });
    std::vector<const Finding*> earlier;
    for (Finding* finding : by_order) {
        if (min_cell <= 1 || finding->cells.empty()) {
            continue;
        }
        if (has_small_term(*finding, Term::parse(finding->term, finding->snps.size()), min_cell)) {
            finding->effect = {};
            finding->variance_explained = not_a_number;
        }
        if (has_small_term(*finding, Term(), min_cell)) {
            finding->product_beta = finding->product_se = not_a_number;
        }
        finding->cells = CellSuppression(*finding, min_cell, earlier).shown_cells();
        finding->smallest_cell = finding->smallest_cell < min_cell ? 0 : finding->smallest_cell;
        earlier.push_back(finding);
    }
    return findings;
}

std::vector<GroupEffect> without_small_groups(std::vector<GroupEffect> groups, long min_cell) {
    std::erase_if(groups, [&](const GroupEffect& group) {
        return group.n > 0 && (group.carriers > 0 ? group.carriers : group.n) < min_cell;
    });
    return groups;
}

bool has_withheld_cells(const Finding& finding) {
    long shown = 0;
    for (const FindingCell& cell : finding.cells) {
        shown += cell.n;
    }
    return shown < finding.n;
}

}  // namespace interloci
