#include "core/guided/beam.h"

#include <algorithm>
#include <optional>
#include <set>
#include <tuple>

#include "core/guided/extension.h"
#include "core/work/for_each_unit.h"
#include "core/work/portable_work.h"

namespace interloci::guided {
namespace {

constexpr std::array forms{Form::Table, Form::AllOf, Form::Parity};

/// The patterns of one form and order, and the best extensions of each.
struct Beam {
    std::vector<ScoredPattern> patterns;
    std::vector<std::vector<Extension>> extensions;
};
using Beams = std::array<Beam, forms.size()>;

std::vector<ScoredPattern> seed_patterns(Form form, std::size_t seeds, const SnpPool& pool) {
    std::vector<ScoredPattern> patterns;
    for (Index snp = 0; snp < seeds; ++snp) {
        for (const std::uint32_t genotypes : genotype_choices(form)) {
            const Pattern pattern = Pattern(form).with({snp, genotypes});
            patterns.push_back({pattern, evidence_of(pattern, pool)});
        }
    }
    return patterns;
}

void extend(Beams& beams, std::size_t order, const SnpPool& pool, UnitRunner& runner) {
    constexpr std::size_t parents_per_unit = 128;
    const std::size_t most_per_parent = order == 2 ? 16 : 8;
    std::vector<std::pair<Beam*, std::size_t>> units;
    for (Beam& beam : beams) {
        beam.extensions.assign(beam.patterns.size(), {});
        for (std::size_t first = 0; first < beam.patterns.size(); first += parents_per_unit) {
            units.emplace_back(&beam, first);
        }
    }
    auto results = results_of_units<decltype(Beam::extensions)>(
        runner, Message::tr("Guided search: sets of %1 SNPs").arg(order), units.size(),
        [&](std::size_t unit) {
            const auto [beam, first] = units[unit];
            const std::size_t count = std::min(parents_per_unit, beam->patterns.size() - first);
            return best_extensions(std::span(beam->patterns).subspan(first, count), pool, most_per_parent);
        });
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
        const auto [beam, first] = units[unit];
        std::ranges::move(results[unit], beam->extensions.begin() + first);
    }
}

/// Picks the next beam from the extensions of one.
class Selection {
public:
    explicit Selection(const Beam& beam) : beam_(beam) {}

    /// Adds the best new patterns until there are `size`. `merit(parent's evidence, own evidence)` gives
    /// nothing for one that is not to be considered.
    template <class Merit>
    void fill_to(std::size_t size, const Merit& merit) {
        std::vector<std::tuple<float, std::uint32_t, std::uint32_t>> queue;
        for (std::uint32_t parent = 0; parent < beam_.patterns.size(); ++parent) {
            for (std::uint32_t place = 0; place < beam_.extensions[parent].size(); ++place) {
                if (const std::optional<double> value =
                        merit(beam_.patterns[parent].evidence, beam_.extensions[parent][place].evidence)) {
                    queue.emplace_back(*value, parent, place);
                }
            }
        }
        std::ranges::make_heap(queue);
        for (; !queue.empty() && chosen_.size() < size; queue.pop_back()) {
            std::ranges::pop_heap(queue);
            const auto [value, parent, place] = queue.back();
            const Extension& extension = beam_.extensions[parent][place];
            const Pattern pattern = beam_.patterns[parent].pattern.with(extension.term);
            if (seen_.insert(pattern).second) {
                chosen_.push_back({pattern, extension.evidence});
            }
        }
    }

    std::vector<ScoredPattern> take() { return std::move(chosen_); }

private:
    const Beam& beam_;
    std::set<Pattern> seen_;
    std::vector<ScoredPattern> chosen_;
};

/// Any extension of a parent whose posterior odds already exceed 1 scores well, and would crowd out weaker
/// signals. So such parents get only a quarter of the beam: half of it for the best patterns, and half for
/// the largest gains.
std::vector<ScoredPattern> next_patterns(const Beam& beam, std::size_t width, double parent_cost) {
    const auto only = [](bool wanted, double merit) { return wanted ? std::optional(merit) : std::nullopt; };
    Selection selection(beam);
    selection.fill_to(width / 8, [&](double parent, double own) { return only(parent > parent_cost, own); });
    selection.fill_to(width / 4,
                      [&](double parent, double own) { return only(parent > parent_cost, own - parent); });
    selection.fill_to(width, [&](double parent, double own) { return only(parent <= parent_cost, own); });
    return selection.take();
}

}  // namespace

std::vector<ScoredPattern> run_beam(const SnpPool& pool, const SearchSize& size, std::size_t snps,
                                    UnitRunner& runner, std::span<const Pattern> queries) {
    constexpr double lowest_log_odds = -11;
    Beams beams;
    for_each_unit(runner, Message::tr("Guided search: single SNPs"), forms.size(), [&](std::size_t form) {
        beams[form].patterns = seed_patterns(forms[form], size.seeds, pool);
    });
    std::vector<ScoredPattern> found;
    for (std::size_t order = 2; order <= std::min(most_members, size.pool); ++order) {
        extend(beams, order, pool, runner);
        for (std::size_t index = 0; index < forms.size(); ++index) {
            const Form form = forms[index];
            Beam& beam = beams[index];
            beam.patterns = next_patterns(beam, size.width(form, order),
                                          -log_prior(form, order - 1, snps, pool.network()));
            const double least_evidence = lowest_log_odds - log_prior(form, order, snps, pool.network());
            std::ranges::copy_if(beam.patterns, std::back_inserter(found), [&](const ScoredPattern& scored) {
                return scored.evidence > least_evidence;
            });
            for (const Pattern& query : queries) {
                if (query.form() == form && query.order() == order) {
                    beam.patterns.push_back({query, evidence_of(query, pool)});
                }
            }
        }
    }
    return found;
}

}  // namespace interloci::guided
