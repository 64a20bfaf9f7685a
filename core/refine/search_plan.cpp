#include "core/refine/search_plan.h"

#include <algorithm>
#include <cmath>

#include "core/base/error.h"

namespace interloci {
namespace {

constexpr double automatic_percent = 5;
constexpr std::size_t smallest_automatic_shortlist = 100;

std::size_t share_of(std::size_t snps, double percent) {
    return static_cast<std::size_t>(std::ceil(static_cast<double>(snps) * percent / 100 - 1e-9));
}

std::size_t wanted_size(const ShortlistSize& size, std::size_t snps) {
    switch (size.kind) {
        case ShortlistSize::Kind::Percent:
            return share_of(snps, size.value);
        case ShortlistSize::Kind::Count:
            return static_cast<std::size_t>(std::min(size.value, static_cast<double>(snps)));
        case ShortlistSize::Kind::Automatic:
            break;
    }
    return std::min(snps, std::max(smallest_automatic_shortlist, share_of(snps, automatic_percent)));
}

double seconds_at_all_orders(const std::vector<ExhaustiveSize>& plan, std::size_t snps) {
    double seconds = 0;
    for (const ExhaustiveSize& size : plan) {
        seconds += modelled_seconds(size.with_snps(snps));
    }
    return seconds;
}

/// For a plan with one shortlist at all orders.
void require_within_limit(const std::vector<ExhaustiveSize>& plan, std::size_t all_snps,
                          double limit_seconds) {
    const auto cost = [&](std::size_t snps) { return seconds_at_all_orders(plan, snps); };
    const ExhaustiveSize& last = plan.back();
    if (cost(last.snps) <= limit_seconds) {
        return;
    }
    const std::size_t fitting = largest_fitting(last.order, last.snps, limit_seconds, cost);
    const Message cause =
        plan.size() == 1
            ? Message::tr(
                  "Searching %1 SNPs at order %2 would take about %3 on two cores, and the limit is %4.")
                  .arg(Message::number(last.snps), last.order)
            : Message::tr(
                  "Searching %1 SNPs at orders %2 to %3 would take about %4 on two cores, and the limit is "
                  "%5.")
                  .arg(Message::number(last.snps), plan.front().order, last.order);
    throw UsageError(cause.arg(readable_duration(cost(last.snps)), readable_duration(limit_seconds)),
                     cost(fitting) > limit_seconds
                         ? Message::tr("No shortlist would fit: raise --budget.")
                         : Message::tr("A shortlist of %1 would fit (--shortlist, with --from in refine), "
                                       "and save %2 against searching all %3 SNPs; or raise --budget.")
                               .arg(fitting, readable_duration(cost(all_snps) - cost(fitting)),
                                    Message::number(all_snps)));
}

}  // namespace

std::vector<ExhaustiveSize> plan_search(const SearchScope& scope, std::size_t ranked_snps,
                                        const ExhaustiveSize& all) {
    const bool is_automatic = scope.shortlist.kind == ShortlistSize::Kind::Automatic;
    ExhaustiveSize wanted = all.with_snps(wanted_size(scope.shortlist, ranked_snps));
    const int last = static_cast<int>(std::min<std::size_t>(scope.orders.last, wanted.snps));
    const auto cost = [&](std::size_t snps) { return modelled_seconds(wanted.with_snps(snps)); };
    std::vector<ExhaustiveSize> plan;
    double seconds_left = scope.budget_seconds;
    for (wanted.order = scope.orders.first; wanted.order <= last; ++wanted.order) {
        plan.push_back(wanted);
        if (is_automatic) {
            // What a low order leaves of its share goes to the higher ones.
            plan.back().snps =
                largest_fitting(wanted.order, wanted.snps, seconds_left / (last - wanted.order + 1), cost);
            seconds_left -= cost(plan.back().snps);
        }
    }
    if (!is_automatic && !plan.empty()) {
        require_within_limit(plan, all.snps, scope.limit_seconds);
    }
    return plan;
}

}  // namespace interloci
