#pragma once

#include "ui/results/genome_layout.h"

namespace interloci::ui {

/// Many loci, in a third of the memory that a vector of them takes.
class LocusList {
public:
    void add(const std::string& snp, const std::string& chrom, std::int64_t pos);

    std::size_t size() const { return entries_.size(); }
    bool empty() const { return entries_.empty(); }
    Locus operator[](std::size_t number) const;

    std::string_view snp(std::size_t number) const {
        const std::size_t start = number == 0 ? 0 : entries_[number - 1].name_end;
        return std::string_view(names_).substr(start, entries_[number].name_end - start);
    }

    GenomeLayout lay_out(double gaps, PositionUnit unit) const;

private:
    struct Entry {
        std::int64_t pos;
        std::uint32_t name_end;
        std::uint32_t chrom;
    };

    std::string names_;
    std::vector<Entry> entries_;
    std::vector<std::string> chroms_;
    std::unordered_map<std::string, std::uint32_t> chrom_numbers_;
};

}  // namespace interloci::ui
