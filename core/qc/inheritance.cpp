#include "core/qc/inheritance.h"

namespace interloci {

std::vector<Inheritance> inheritance_of(std::span<const Variant> variants) {
    std::vector<Inheritance> kinds(variants.size());
    for (const ChromosomeSnps& chromosome : group_by_chromosome(variants)) {
        const Inheritance by_name = inheritance_by_name(chromosome.name);
        for (const Index snp : chromosome.snps) {
            kinds[snp] = variants[snp].inheritance.value_or(by_name);
        }
    }
    return kinds;
}

Ploidy ploidy_of(const Sample& sample, Inheritance kind) {
    if (!is_sex_linked(kind)) {
        return kind == Inheritance::Autosomal ? Ploidy::Diploid : Ploidy::Haploid;
    }
    const Sex heterogametic = kind == Inheritance::X || kind == Inheritance::Y ? Sex::Male : Sex::Female;
    if (sample.written_ploidy == Ploidy::Haploid || sample.sex == heterogametic) {
        return Ploidy::Haploid;
    }
    if (sample.sex == Sex::Unknown && sample.written_ploidy == Ploidy::Unknown) {
        return Ploidy::Unknown;
    }
    return kind == Inheritance::X || kind == Inheritance::Z ? Ploidy::Diploid : Ploidy::Absent;
}

}  // namespace interloci
