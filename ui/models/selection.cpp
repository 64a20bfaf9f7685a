#include "ui/models/selection.h"

#include <algorithm>

namespace interloci::ui {

void Selection::select_as(const QString& name, SnpSet snps) {
    is_proposed_ = false;
    if (snps != snps_ || name != name_) {
        snps_ = std::move(snps);
        name_ = name;
        Q_EMIT changed();
    }
}

void Selection::propose(SnpSet snps) {
    snps_ = std::move(snps);
    name_.clear();
    is_proposed_ = true;
    Q_EMIT changed();
}

void Selection::set_trait(const std::string& trait) {
    if (std::exchange(trait_, trait) != trait) {
        Q_EMIT trait_changed();
    }
}

void Selection::add_filter(RegionFilter filter) {
    if (std::ranges::count(filters_, filter) == 0) {
        filters_.push_back(std::move(filter));
        Q_EMIT filters_changed();
    }
}

void Selection::remove_filter(std::size_t number) {
    if (number < filters_.size()) {
        filters_.erase(filters_.begin() + static_cast<std::ptrdiff_t>(number));
        Q_EMIT filters_changed();
    }
}

}  // namespace interloci::ui
