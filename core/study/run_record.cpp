#include "core/study/run_record.h"

#include <algorithm>

namespace interloci {

ChromosomeSet DataSummary::species() const {
    if (chromosome_set) {
        return *chromosome_set;
    }
    const bool has_27 = std::ranges::count(chromosomes, "27", &ChromosomeSummary::name) > 0;
    return has_27 ? ChromosomeSet() : ChromosomeSet::human();
}

}  // namespace interloci
