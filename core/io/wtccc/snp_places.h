#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/io/formats/fileset.h"
#include "core/io/stream/reading.h"
#include "core/io/wtccc/wtccc_tables.h"

namespace interloci {

/// What a release's lists of SNPs and a map say of each SNP's IDs and place. Read before the calls, so that a
/// fault in them shows at once.
class SnpPlaces {
public:
    /// `map` may be empty. Throws InputError.
    SnpPlaces(std::span<const std::filesystem::path> snp_lists, std::filesystem::path map, Reading& reading);

    /// Gives its rs ID to each SNP that has the array's ID, and keeps that as its other ID.
    void rename(RawFileset& part) const;

    /// Gives positions, and warns of the SNPs that are left with none. Throws InputError if the map has none
    /// of the SNPs.
    void place(RawFileset& study, const Reading& reading) const;

private:
    const ListedSnp* listed(const std::string& id) const;
    const Variant* mapped(const std::string& id) const;

    std::filesystem::path map_file_;
    std::vector<ListedSnp> listed_;
    std::vector<Variant> mapped_;
    std::unordered_map<std::string_view, const ListedSnp*> listed_by_id_;
    std::unordered_map<std::string_view, const Variant*> mapped_by_id_;
};

}  // namespace interloci
