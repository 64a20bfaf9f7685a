#include "core/loading/covariate_input.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

#include "core/base/text.h"
#include "core/io/samples/covariate_file.h"
#include "core/io/stream/limits.h"
#include "core/io/text/text_file.h"
#include "core/plan/option_values.h"
#include "core/qc/collinearity.h"

namespace interloci {
namespace {

/// Beyond the covariates, as many as the pair model needs.
constexpr std::size_t spare_samples = 5;
/// A copy of the trait keeps up to this share of its variance through rounding.
constexpr double rounding_share = 1e-4;

using Columns = std::vector<std::span<const double>>;

Columns values_of(std::span<const Covariate> covariates) {
    Columns columns;
    for (const Covariate& covariate : covariates) {
        columns.emplace_back(covariate.values);
    }
    return columns;
}

bool explain_fully(std::span<const Covariate> covariates, const Trait& trait,
                   std::span<const Index> samples) {
    Columns columns = values_of(covariates);
    columns.emplace_back(trait.values);
    return unexplained_shares(columns, samples).back() < rounding_share;
}

bool varies(std::span<const double> values, std::vector<Index> samples) {
    std::erase_if(samples, [&](Index sample) { return std::isnan(values[sample]); });
    return std::ranges::any_of(samples, [&](Index sample) { return values[sample] != values[samples[0]]; });
}

Covariate indicator(const Covariate& codes, std::size_t level, const std::string& level_name) {
    Covariate column{codes.name + "=" + level_name, codes.values};
    for (double& value : column.values) {
        value = std::isnan(value) ? value : static_cast<double>(value == static_cast<double>(level));
    }
    return column;
}

}  // namespace

CovariateInput::CovariateInput(const AnalysisPlan& plan, Dataset& dataset, UnitRunner& runner)
    : dataset_(dataset), runner_(runner), path_(plan.text(option::covar)) {
    if (!path_.empty()) {
        read_file(plan);
    }
}

void CovariateInput::warn(const Message& text) {
    runner_.report(Notice{true, text});
}

void CovariateInput::read_file(const AnalysisPlan& plan) {
    const CovariateFile file(path_, dataset_.samples);
    for (const Message& warning : file.warnings()) {
        warn(warning);
    }
    const bool are_chosen = plan.is_set(option::covar_name);
    const std::vector<std::string> names = are_chosen ? plan[option::covar_name] : file.names();
    const auto components = static_cast<std::size_t>(plan[option::pcs]);
    std::size_t width = components + names.size();
    require_within(covariate_limit, width, path_);
    for (const std::string& name : names) {
        CovariateColumn column = file.covariate(name);
        width += std::max<std::size_t>(column.levels.size(), 2) - 2;
        require_within(covariate_limit, width, path_);
        if (components > 0 && column.coded.name == "PC1") {
            throw InputError(
                path_, Message::tr("The file has a column 'PC1', and --pcs adds another."),
                Message::tr("Leave out --pcs, or choose the file's other columns with --covar-name."));
        }
        if (column.resembles_ids) {
            const std::string doubt =
                fmt::format("The covariate {} looks like an ID or a row number.", excerpt(name));
            if (!are_chosen) {
                throw InputError(path_, doubt,
                                 Message::tr("Choose the columns to adjust for with --covar-name."));
            }
            warn(doubt + " It is adjusted for as a measurement.");
        }
        dataset_.covariates.push_back(std::move(column.coded));
        levels_.push_back(std::move(column.levels));
    }
}

std::vector<Index> CovariateInput::samples_with_a_trait() const {
    std::vector<Index> samples = first_indices(dataset_.samples.size());
    std::erase_if(samples, [&](Index sample) {
        return std::ranges::all_of(dataset_.traits,
                                   [&](const Trait& trait) { return std::isnan(trait.values[sample]); });
    });
    return samples;
}

/// First of all, so that such a column's missing values cost no samples.
void CovariateInput::drop_constants() {
    const std::vector<Index> samples = samples_with_a_trait();
    for (std::size_t column = 0; column < levels_.size();) {
        const Covariate& covariate = dataset_.covariates[column];
        if (varies(covariate.values, samples)) {
            ++column;
            continue;
        }
        const bool is_empty =
            std::ranges::all_of(samples, [&](Index sample) { return std::isnan(covariate.values[sample]); });
        warn(fmt::format("The covariate {} is dropped: it {} in the samples analysed.",
                         excerpt(covariate.name), is_empty ? "has no value" : "is constant"));
        dataset_.covariates.erase(dataset_.covariates.begin() + static_cast<std::ptrdiff_t>(column));
        levels_.erase(levels_.begin() + static_cast<std::ptrdiff_t>(column));
    }
}

/// Returns the samples that stay. The others lose all their covariates, so that they stay out whichever
/// columns are dropped later.
std::vector<Index> CovariateInput::leave_out_incomplete() {
    std::vector<Index> complete = samples_with_a_trait();
    std::vector<bool> is_incomplete(dataset_.samples.size());
    std::vector<std::string> counts;
    for (const Covariate& covariate : dataset_.covariates) {
        std::size_t lacking = 0;
        for (const Index sample : complete) {
            if (std::isnan(covariate.values[sample])) {
                is_incomplete[sample] = true;
                ++lacking;
            }
        }
        if (lacking > 0) {
            counts.push_back(fmt::format("{} for {}", excerpt(covariate.name), readable_count(lacking)));
        }
    }
    for (Covariate& covariate : dataset_.covariates) {
        for (const Index sample : complete) {
            if (is_incomplete[sample]) {
                covariate.values[sample] = std::numeric_limits<double>::quiet_NaN();
            }
        }
    }
    if (const std::size_t lost =
            std::erase_if(complete, [&](Index sample) { return is_incomplete[sample]; })) {
        warn(fmt::format("Left out {} with a missing covariate (NA, -9 or no row): {}.",
                         counted(lost, "sample"), join(counts, ", ")));
    }
    return complete;
}

void CovariateInput::make_terms(const std::vector<Index>& samples) {
    for (std::size_t column = 0; column < levels_.size(); ++column) {
        const Covariate& coded = dataset_.covariates[column];
        const std::vector<std::string>& levels = levels_[column];
        Term& term = terms_.emplace_back(Term{coded.name, {}});
        if (levels.empty() || !varies(coded.values, samples)) {
            term.columns.push_back(coded);
            continue;
        }
        std::vector<std::size_t> counts(levels.size());
        for (const Index sample : samples) {
            ++counts[static_cast<std::size_t>(coded.values[sample])];
        }
        const std::size_t commonest = std::ranges::max_element(counts) - counts.begin();
        term.reference = levels[commonest];
        for (std::size_t level = 0; level < levels.size(); ++level) {
            if (level != commonest && counts[level] > 0) {
                term.columns.push_back(indicator(coded, level, levels[level]));
            }
        }
        if (const auto lone = std::ranges::find(counts, 1); lone != counts.end()) {
            warn(fmt::format(
                "The covariate {} has {} of just one sample, such as {}. Check for typing errors.",
                excerpt(coded.name), counted(std::ranges::count(counts, 1), "group"),
                excerpt(levels[lone - counts.begin()])));
        }
    }
}

void CovariateInput::drop_collinear(const std::vector<Index>& samples) {
    Columns columns;
    for (const Term& term : terms_) {
        std::ranges::copy(values_of(term.columns), std::back_inserter(columns));
    }
    if (samples.size() < columns.size() + spare_samples) {
        throw InputError(
            path_,
            fmt::format("The trait and every covariate are known for {}, too few to adjust for {}.",
                        counted(samples.size(), "sample"), counted(columns.size(), "column")),
            Message::tr("Choose fewer columns with --covar-name, or fewer components with --pcs."));
    }
    const std::vector<double> shares = unexplained_shares(columns, samples);
    std::vector<std::string> dropped;
    auto share = shares.begin();
    for (Term& term : terms_) {
        for (Covariate& column : std::exchange(term.columns, {})) {
            if (*share++ > 0) {
                term.columns.push_back(std::move(column));
            } else {
                dropped.push_back(excerpt(column.name));
            }
        }
    }
    std::erase_if(terms_, [](const Term& term) { return term.columns.empty(); });
    if (!dropped.empty()) {
        warn(fmt::format("Dropped {} as constant, or collinear with the covariates before: {}.",
                         counted(dropped.size(), "covariate column"), join(dropped, ", ")));
    }
}

void CovariateInput::require_adjustable(const Trait& trait) const {
    const std::vector<Index> samples = complete_samples(trait, dataset_.covariates);
    if (samples.size() < dataset_.covariates.size() + spare_samples || !varies(trait.values, samples)) {
        throw InputError(path_,
                         fmt::format("The trait {} and every covariate are known for {}, {}.",
                                     excerpt(trait.name), counted(samples.size(), "sample"),
                                     varies(trait.values, samples) ? "which is too few"
                                                                   : "in which the trait is constant"),
                         Message::tr("Fill in the missing covariates, or choose others with --covar-name."));
    }
    if (!explain_fully(dataset_.covariates, trait, samples)) {
        return;
    }
    const auto copy = std::ranges::find_if(
        terms_, [&](const Term& term) { return explain_fully(term.columns, trait, samples); });
    throw InputError(
        path_,
        fmt::format(
            "{} the trait {} itself, or another coding of it, so nothing is left for SNPs to explain.",
            copy == terms_.end() ? "Together the covariates are"
                                 : fmt::format("The covariate {} is", excerpt(copy->name)),
            excerpt(trait.name)),
        Message::tr("Choose the columns to adjust for with --covar-name, and leave the trait out."));
}

void CovariateInput::announce() const {
    std::vector<std::string> names;
    names.reserve(terms_.size());
    for (const Term& term : terms_) {
        names.push_back(term.reference.empty()
                            ? term.name
                            : fmt::format("{} (a category: {} beside {})", term.name,
                                          counted(term.columns.size(), "group"), excerpt(term.reference)));
    }
    runner_.report(Notice{false, Message::tr("Adjusting for %1.").arg(join(names, ", "))});
}

void CovariateInput::settle(std::vector<Covariate> components) {
    if (levels_.empty() && components.empty()) {
        return;
    }
    drop_constants();
    const std::vector<Index> samples = leave_out_incomplete();
    make_terms(samples);
    for (Covariate& component : components) {
        terms_.push_back({component.name, {}});
        terms_.back().columns.push_back(std::move(component));
    }
    drop_collinear(samples);
    dataset_.covariates.clear();
    for (const Term& term : terms_) {
        std::ranges::copy(term.columns, std::back_inserter(dataset_.covariates));
    }
    if (terms_.empty()) {
        warn("No covariate is left, so nothing is adjusted for and no sample is left out for lack of one.");
        return;
    }
    for (const Trait& trait : dataset_.traits) {
        runner_.cancellation().throw_if_requested();
        require_adjustable(trait);
    }
    announce();
}

}  // namespace interloci
