#include "core/study/tables/question_tables.h"

#include "core/study/tables/gene_columns.h"

namespace interloci {
namespace {

template <class Row>
Columns<Row> effect_columns() {
    return {column("effect", &Row::effect, &Effect::estimate)
                .titled(Message::tr("Effect"),
                        Message::tr("An odds ratio for a case-control trait, and otherwise a difference.")),
            column("effect_low", &Row::effect, &Effect::low)
                .titled(Message::tr("From"), Message::tr("The lower end of its 95% interval.")),
            column("effect_high", &Row::effect, &Effect::high)
                .titled(Message::tr("To"), Message::tr("The upper end of its 95% interval."))};
}

}  // namespace

Columns<ExposureRow> exposure_columns() {
    using Row = ExposureRow;
    return snp_columns<Row>() +
           Columns<Row>{
               column("exposure", &Row::exposure).titled(Message::tr("Exposure")),
               samples_column<Row>(),
               column("beta", &Row::beta)
                   .titled(Message::tr("Beta"),
                           Message::tr("The change in an allele's effect for each unit of the exposure.")),
               column("se", &Row::se).titled(Message::tr("SE"), Message::tr("Its robust standard error.")),
               column("p", &Row::p).titled(Message::tr("Interaction P")),
               column("p_joint", &Row::p_joint)
                   .titled(Message::tr("Joint P"),
                           Message::tr("Any association with the trait, main effects included.")),
               column("p_adjusted", &Row::p_adjusted)
                   .titled(Message::tr("Adjusted P"),
                           Message::tr("The interaction's P, corrected for all that were tested.")),
               column("allele", &Row::allele)
                   .titled(Message::tr("Allele"), Message::tr("The allele whose copies are counted.")),
               column("frequency", &Row::frequency).titled(Message::tr("Frequency")),
               column("df", &Row::df).titled(Message::tr("Degrees of freedom")),
               column("se_model", &Row::se_model).titled(Message::tr("Plain regression SE")),
               column("p_model", &Row::p_model)
                   .titled(Message::tr("Plain regression P"),
                           Message::tr("Not robust to few samples or unequal variances.")),
               flags_column<Row>()};
}

Columns<MetaRow> meta_columns() {
    using Row = MetaRow;
    return Columns<Row>{column("snps", &Row::snps).titled(Message::tr("SNPs")),
                        column("cohorts", &Row::cohorts).titled(Message::tr("Cohorts")),
                        samples_column<Row>()} +
           effect_columns<Row>() +
           Columns<Row>{
               column("p", &Row::p).titled(Message::tr("P")),
               column("p_heterogeneity", &Row::p_heterogeneity)
                   .titled(Message::tr("Heterogeneity P"),
                           Message::tr("Whether the effect differs among the cohorts.")),
               column("i2", &Row::i2)
                   .titled(Message::tr("I² (%)"),
                           Message::tr("The share of the differences that is beyond chance.")),
               column("p_adjusted", &Row::p_adjusted)
                   .titled(Message::tr("Adjusted P"),
                           Message::tr("The interaction's P, corrected for all that were tested.")),
               column("alleles", &Row::alleles)
                   .titled(Message::tr("Alleles"), Message::tr("The allele whose copies are counted.")),
               column("beta", &Row::beta).titled(Message::tr("Beta")),
               column("se", &Row::se).titled(Message::tr("SE")),
               column("q", &Row::q).titled(Message::tr("Cochran's Q")),
               column("effect_random", &Row::effect_random, &Effect::estimate)
                   .titled(Message::tr("Random effects")),
               column("effect_random_low", &Row::effect_random, &Effect::low)
                   .titled(Message::tr("Random effects, from")),
               column("effect_random_high", &Row::effect_random, &Effect::high)
                   .titled(Message::tr("Random effects, to")),
               column("p_random", &Row::p_random).titled(Message::tr("Random effects P")),
               flags_column<Row>()};
}

Columns<GroupEffect> group_effect_columns() {
    using Row = GroupEffect;
    return Columns<Row>{column("snps", &Row::snps), column("by", &Row::by), column("group", &Row::group),
                        samples_column<Row>()} +
           effect_columns<Row>() +
           Columns<Row>{
               column("p_heterogeneity", &Row::p_heterogeneity), empty_as_na(column("trait", &Row::trait)),
               empty_as_na(column("obstacle", &Row::obstacle)), withheld_as_na("carriers", &Row::carriers)};
}

void write_exposure_tables(const std::filesystem::path& folder, const std::vector<ExposureRow>& rows,
                           const std::vector<GroupEffect>& strata, const GeneTable* genes) {
    write_table(folder / exposure_table, with_gene_columns(exposure_columns(), genes), rows);
    write_table(folder / exposure_strata_table, group_effect_columns(), strata);
}

void write_finding_strata(const std::filesystem::path& folder, const std::vector<GroupEffect>& strata) {
    if (!strata.empty()) {
        write_table(folder / finding_strata_table, group_effect_columns(), strata);
    }
}

void write_meta_tables(const std::filesystem::path& folder, const MetaAnalysis& analysis) {
    write_table(folder / meta_table, meta_columns(), analysis.rows);
    write_table(folder / meta_cohort_table, group_effect_columns(), analysis.by_cohort);
}

}  // namespace interloci
