#include "core/evidence/relationship_blocks.h"

#include <algorithm>

#include "core/qc/relationships.h"

namespace interloci {

std::vector<RelationshipBlock> find_relationship_blocks(const Cohort& cohort, UnitRunner& runner) {
    // Memory is then at most 4 kB a sample.
    constexpr std::size_t largest_family = 1000;
    const std::size_t samples = cohort.genotypes.sample_count();
    if (needs_sparse_relationships(samples)) {
        return families_of(find_relatives(cohort.genotypes, cohort.variants, runner).pairs, samples,
                           largest_family);
    }
    runner.report(
        TaskProgress{"evidence", Message::tr("Estimating the relationship matrix"), 0, std::nullopt});
    std::vector<RelationshipBlock> everyone;
    everyone.push_back(
        {first_indices(samples), genomic_relationships(cohort.genotypes, runner.cancellation())});
    return everyone;
}

std::vector<RelationshipBlock> families_of(std::span<const RelatedPair> pairs, std::size_t samples,
                                           std::size_t largest) {
    std::vector<RelationshipBlock> families(samples);
    std::vector<Index> family_of = first_indices(samples);
    std::vector<std::size_t> place_of(samples);
    for (Index sample = 0; sample < samples; ++sample) {
        families[sample].samples = {sample};
    }
    for (const RelatedPair& pair : pairs) {
        const Index family = family_of[pair.first];
        std::vector<Index>& members = families[family].samples;
        std::vector<Index>& joining = families[family_of[pair.second]].samples;
        if (&members != &joining && members.size() + joining.size() <= largest) {
            for (const Index sample : joining) {
                family_of[sample] = family;
                place_of[sample] = members.size();
                members.push_back(sample);
            }
            joining = std::vector<Index>();
        }
    }
    for (RelationshipBlock& family : families) {
        const std::size_t size = family.samples.size();
        family.relationships.resize(size * size);
        for (std::size_t place = 0; place < size; ++place) {
            family.relationships[place * size + place] = 1;
        }
    }
    for (const RelatedPair& pair : pairs) {
        if (RelationshipBlock& family = families[family_of[pair.first]];
            family_of[pair.first] == family_of[pair.second]) {
            const std::size_t size = family.samples.size();
            const auto relationship = static_cast<float>(2 * pair.kinship);
            family.relationships[place_of[pair.first] * size + place_of[pair.second]] = relationship;
            family.relationships[place_of[pair.second] * size + place_of[pair.first]] = relationship;
        }
    }
    std::erase_if(families, [](const RelationshipBlock& family) { return family.samples.size() < 2; });
    return families;
}

}  // namespace interloci
