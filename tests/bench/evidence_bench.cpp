// How often `run` calls something significant where nothing interacts, and how often it finds what does.
//
// evidence_bench FIRST_SEED STUDIES KIND...
// It runs with the default settings. trials/known_studies.h has the kinds. Each study that
// comes out wrong is described on the standard error.

#include <fmt/core.h>

#include <QTemporaryDir>
#include <algorithm>
#include <cstdio>

#include "core/base/text.h"
#include "tests/bench/trials/trials.h"

namespace {

using namespace interloci;
using namespace interloci::test;

struct Seeds {
    std::uint64_t first = 0;
    std::uint64_t count = 0;
};

void measure(const StudyKind& kind, Seeds seeds, const std::filesystem::path& folder) {
    int significant = 0;
    int plain = 0;
    int alone = 0;
    int covered = 0;
    for (std::uint64_t seed = seeds.first; seed < seeds.first + seeds.count; ++seed) {
        const KnownStudy known = kind.make(seed);
        const TrialOutcome outcome = try_study(known, TrialSettings::Default, folder);
        if (known.interacting.empty() ? outcome.significant > 0
                                      : !outcome.is_found || outcome.significant > 1) {
            fmt::print(stderr, "{}, seed {}:{}\n", kind.name, seed, outcome.best);
        }
        significant += outcome.significant > 0 ? 1 : 0;
        plain += outcome.has_plain_hit ? 1 : 0;
        alone += outcome.is_found && outcome.significant == 1 ? 1 : 0;
        covered += outcome.is_within_intervals ? 1 : 0;
    }
    fmt::print("{}\t{}\t{}\t{}\t{}\t{}\n", kind.name, seeds.count, plain, significant, alone, covered);
}

}  // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    const Seeds seeds{static_cast<std::uint64_t>(parse_integer(words.at(0)).value()),
                      static_cast<std::uint64_t>(parse_integer(words.at(1)).value())};
    const QTemporaryDir scratch;
    fmt::print("kind\tstudies\tplain hit\tsignificant\tthe true set alone\twithin its intervals\n");
    for (const std::string_view kind : std::span(words).subspan(2)) {
        measure(study_kind(kind), seeds, scratch.path().toStdString());
        std::fflush(stdout);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\nUsage: evidence_bench FIRST_SEED STUDIES KIND...\n", error.what());
    return 2;
}
