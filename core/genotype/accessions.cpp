#include "core/genotype/accessions.h"

#include <cstdint>
#include <vector>

#include "core/base/text.h"

namespace interloci {
namespace {

/// Consecutive accessions: chromosomes 1 to `numbered`, and then the `named` ones.
struct AccessionRun {
    std::string_view prefix;
    std::int64_t first;
    std::int64_t numbered;
    std::vector<std::string_view> named{};
};

const std::vector<AccessionRun>& accession_runs() {
    static const std::vector<AccessionRun> runs{
        {"NC_", 1, 22, {"X", "Y"}},      // Human, every GRC build
        {"NC_", 60925, 22, {"X", "Y"}},  // Human, T2T-CHM13
        {"NC_", 12920, 0, {"MT"}},
        {"NC_", 67, 19, {"X", "Y"}},  // Mouse
        {"NC_", 5089, 0, {"MT"}},
        {"NC_", 5100, 20, {"X"}},        // Rat, Rnor_6.0
        {"NC_", 51336, 20, {"X", "Y"}},  // Rat, mRatBN7.2
        {"NC_", 86019, 20, {"X", "Y"}},  // Rat, GRCr8
        {"NC_", 1665, 0, {"MT"}},
        {"AC_", 158, 29, {"X"}},    // Cattle, UMD3.1
        {"NC_", 37328, 29, {"X"}},  // Cattle, ARS-UCD
        {"NC_", 82638, 0, {"Y"}},
        {"NC_", 6853, 0, {"MT"}},
        {"NC_", 19458, 26, {"X"}},  // Sheep, Oar_v4.0
        {"NC_", 40252, 26, {"X"}},  // Sheep, Oar_rambouillet_v1.0
        {"NC_", 56054, 26, {"X"}},  // Sheep, ARS-UI_Ramb
        {"NC_", 1941, 0, {"MT"}},
        {"NC_", 30808, 29},              // Goat, ARS1
        {"NC_", 10443, 18, {"X", "Y"}},  // Pig
        {"NC_", 845, 0, {"MT"}},
        {"NC_", 9144, 31, {"X"}},  // Horse, EquCab
        {"NC_", 1640, 0, {"MT"}},
        {"NC_", 6583, 38, {"X"}},        // Dog, CanFam3.1
        {"NC_", 49222, 38, {"X"}},       // Dog, UU_Cfam_GSD_1.0
        {"NC_", 51805, 38, {"X", "Y"}},  // Dog, ROS_Cfam_1.0
        {"NC_", 2008, 0, {"MT"}},
        {"NC_", 6088, 28},  // Chicken, GRCg6a
        {"NC_", 6126, 0, {"W", "Z"}},
        {"NC_", 52532, 39, {"W", "Z"}},  // Chicken, GRCg7b
        {"NC_", 53523, 0, {"MT"}},
        {"NC_", 7112, 25},             // Zebrafish
        {"NC_", 4353, 0, {"4", "X"}},  // Drosophila melanogaster
        {"NT_", 33777, 0, {"3R", "2R", "2L"}},
        {"NT_", 37436, 0, {"3L"}},
        {"NC_", 24511, 0, {"MT", "Y"}},
        {"NC_", 3279, 5, {"X"}},  // Caenorhabditis elegans
        {"NC_", 1133, 16},        // Saccharomyces cerevisiae
        {"NC_", 3070, 2},         // Arabidopsis thaliana
        {"NC_", 3074, 0, {"3", "4", "5"}},
        {"NC_", 29256, 12},  // Rice, IRGSP-1.0
        {"NC_", 50096, 10},  // Maize, B73 NAM-5.0
    };
    return runs;
}

}  // namespace

std::optional<std::string> chromosome_of_accession(std::string_view accession) {
    constexpr std::size_t prefix_length = 3;
    const std::string_view stem = accession.substr(0, accession.find('.'));
    const auto number =
        stem.size() > prefix_length ? parse_integer(stem.substr(prefix_length)) : std::nullopt;
    if (number.value_or(0) <= 0) {
        return std::nullopt;
    }
    for (const AccessionRun& run : accession_runs()) {
        const std::int64_t place = *number - run.first;
        if (stem.starts_with(run.prefix) && place >= 0 && place < run.numbered + std::ssize(run.named)) {
            return place < run.numbered ? std::to_string(place + 1)
                                        : std::string(run.named[place - run.numbered]);
        }
    }
    return std::nullopt;
}

}  // namespace interloci
