#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "ui/models/selection.h"
#include "ui/models/table.h"

// Which of a table's records are shown, and in what order. It may all run on any thread.
namespace interloci::ui {

using RecordTest = std::function<bool(std::size_t)>;
using RecordOrder = std::vector<std::uint32_t>;

struct Arrangement {
    int column = -1;  ///< Negative for the table's own order, which ties keep too.
    Qt::SortOrder order = Qt::AscendingOrder;
    std::vector<RegionFilter> filters{};
    RecordTest condition{};
};

/// A set passes if each filter holds one of its SNPs. With more filters than SNPs, it passes if as many
/// filters do as it has SNPs, so that two filters show the single SNPs of both regions and the pairs between
/// them.
bool passes(std::span<const Site> sites, const std::vector<RegionFilter>& filters);

/// The first `most` records that pass. A few take one pass over the table, and no sort of the rest.
RecordOrder arrange(const Table& table, const Arrangement& arrangement,
                    std::size_t most = std::numeric_limits<std::size_t>::max());

/// Those records with their unrounded values. It keeps the table's data alive.
PlotData table_data(const Table& table, RecordOrder order);

}  // namespace interloci::ui
