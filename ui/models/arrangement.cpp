#include "ui/models/arrangement.h"

#include <QtEndian>
#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

namespace interloci::ui {
namespace {

/// A number or the first 16 bytes of a text, as two integers that sort the same way.
struct SortKey {
    std::uint64_t high = 0;
    std::uint64_t low = 0;
    std::uint32_t record = 0;
    bool is_cut = false;  ///< The text goes on.
};

SortKey number_key(double value, bool ascending) {
    if (std::isnan(value)) {
        return {~std::uint64_t{0}};
    }
    constexpr std::uint64_t sign = std::uint64_t{1} << 63;
    const auto bits = std::bit_cast<std::uint64_t>((ascending ? value : -value) + 0.0);
    return {(bits & sign) != 0 ? ~bits : bits | sign};
}

unsigned char folded(char letter) {
    return static_cast<unsigned char>(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/// The first eight bytes as a number, folded as above, and with the first the most significant.
std::uint64_t folded_word(std::string_view text) {
    constexpr std::uint64_t each_byte = 0x0101010101010101;
    std::uint64_t word = 0;
    if (text.size() >= sizeof word) {
        word = qFromBigEndian<std::uint64_t>(text.data());
    } else {
        for (std::size_t place = 0; place < text.size(); ++place) {
            word |= std::uint64_t{static_cast<unsigned char>(text[place])} << (56 - 8 * place);
        }
    }
    const std::uint64_t low_bits = word & 0x7f * each_byte;
    const std::uint64_t from_a = low_bits + (0x80 - 'A') * each_byte;
    const std::uint64_t past_z = low_bits + (0x7f - 'Z') * each_byte;
    return word | (from_a & ~past_z & ~word & 0x80 * each_byte) >> 2;
}

SortKey text_key(std::string_view text, bool ascending) {
    const std::uint64_t flip = ascending ? 0 : ~std::uint64_t{0};
    return {folded_word(text) ^ flip, folded_word(text.substr(std::min<std::size_t>(8, text.size()))) ^ flip,
            0, text.size() > 16};
}

class Sorter {
public:
    Sorter(const Table& table, const Arrangement& arrangement)
        : column_(table.columns.at(arrangement.column)), ascending_(arrangement.order == Qt::AscendingOrder) {
        texts_.resize(column_.key || column_.name ? 0 : table.records);
    }

    SortKey key_of(std::uint32_t record) {
        if (!texts_.empty()) {
            texts_[record] = column_.text(record).toCaseFolded().toStdString();
        }
        SortKey key =
            column_.key ? number_key(column_.key(record), ascending_) : text_key(text_of(record), ascending_);
        key.record = record;
        return key;
    }

    bool before(const SortKey& a, const SortKey& b) const {
        if (a.high != b.high || a.low != b.low) {
            return a.high != b.high ? a.high < b.high : a.low < b.low;
        }
        return a.is_cut || b.is_cut ? before_in_full(a.record, b.record) : a.record < b.record;
    }

private:
    [[gnu::noinline]] bool before_in_full(std::uint32_t a, std::uint32_t b) const {
        const auto less = [&](std::uint32_t one, std::uint32_t other) {
            return std::ranges::lexicographical_compare(text_of(one), text_of(other), {}, folded, folded);
        };
        const bool is_less = less(a, b);
        return is_less || less(b, a) ? is_less == ascending_ : a < b;
    }

    const std::string& text_of(std::uint32_t record) const {
        return column_.name ? column_.name(record) : texts_[record];
    }

    const TableColumn& column_;
    bool ascending_;
    std::vector<std::string> texts_;
};

RecordOrder sorted(const Table& table, const Arrangement& arrangement, std::size_t most,
                   const RecordTest& is_shown) {
    Sorter sorter(table, arrangement);
    const auto before = [&](const SortKey& a, const SortKey& b) { return sorter.before(a, b); };
    most = std::min(most, table.records);
    std::vector<SortKey> keys;
    keys.reserve(std::min(4 * most, table.records));
    std::optional<SortKey> bar;
    const auto offer = [&](std::uint32_t record) {
        if (is_shown && !is_shown(record)) {
            return;
        }
        if (const SortKey key = sorter.key_of(record); !bar || before(key, *bar)) {
            keys.push_back(key);
        }
        if (keys.size() == 4 * most) {
            std::nth_element(keys.begin(), keys.begin() + static_cast<std::ptrdiff_t>(most), keys.end(),
                             before);
            bar = keys[most];
            keys.resize(most);
        }
    };
    // A sample of the records goes first, and sets a bar that few of the rest clear in whatever order they
    // come.
    constexpr std::uint32_t stride = 32;
    for (std::uint32_t record = 0; record < table.records && most > 0; record += stride) {
        offer(record);
    }
    for (std::uint32_t record = 0; record < table.records && most > 0; ++record) {
        if (record % stride != 0) {
            offer(record);
        }
    }
    std::sort(keys.begin(), keys.end(), before);
    RecordOrder order(std::min(most, keys.size()));
    std::transform(keys.begin(), keys.begin() + std::ssize(order), order.begin(),
                   [](const SortKey& key) { return key.record; });
    return order;
}

}  // namespace

bool passes(std::span<const Site> sites, const std::vector<RegionFilter>& filters) {
    const auto holds = [](const RegionFilter& filter, const Site& site) {
        return site.chrom != nullptr && std::ranges::any_of(filter.stretches, [&](const Stretch& stretch) {
                   return stretch.holds(*site.chrom, site.pos);
               });
    };
    const std::size_t met = std::ranges::count_if(filters, [&](const RegionFilter& filter) {
        return std::ranges::any_of(sites, [&](const Site& site) { return holds(filter, site); });
    });
    return met >= std::min(sites.size(), filters.size());
}

RecordOrder arrange(const Table& table, const Arrangement& arrangement, std::size_t most) {
    std::vector<Site> sites;
    RecordTest is_shown = arrangement.condition;
    if (table.sites && !arrangement.filters.empty()) {
        is_shown = [&](std::size_t record) {
            sites.clear();
            table.sites(record, sites);
            return passes(sites, arrangement.filters) &&
                   (!arrangement.condition || arrangement.condition(record));
        };
    }
    if (arrangement.column >= 0 && arrangement.column < std::ssize(table.columns)) {
        return sorted(table, arrangement, most, is_shown);
    }
    RecordOrder order;
    for (std::uint32_t record = 0; record < table.records && order.size() < most; ++record) {
        if (!is_shown || is_shown(record)) {
            order.push_back(record);
        }
    }
    return order;
}

PlotData table_data(const Table& table, RecordOrder order) {
    PlotData data{.rows = order.size()};
    for (const TableColumn& column : table.columns) {
        data.columns.push_back(column.title.simplified().toStdString());
    }
    data.row = [columns = table.columns, order = std::move(order)](std::size_t row) {
        PlotData::Row cells;
        cells.reserve(columns.size());
        for (const TableColumn& column : columns) {
            cells.push_back(column.value ? column.value(order[row]) : column.text(order[row]).toStdString());
        }
        return cells;
    };
    return data;
}

}  // namespace interloci::ui
