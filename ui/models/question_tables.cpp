#include "ui/models/question_tables.h"

#include "core/study/tables/question_tables.h"
#include "ui/models/table_columns.h"

namespace interloci::ui {

Table exposure_results(const SharedStudy& study) {
    using namespace columns;
    using Row = ExposureRow;
    const Rows of(study, study->exposure_rows);
    StoredColumns<Row> stored(exposure_columns(), of(std::identity()));
    const Table table{
        of.size(),
        {name(stored.take("snp"), of(&Row::snp)),
         locus(stored.take("pos"), of(&Row::chrom), of(&Row::pos), *study),
         p_value(stored.take("p"), of(&Row::p)), p_value(stored.take("p_adjusted"), of(&Row::p_adjusted)),
         p_value(stored.take("p_joint"), of(&Row::p_joint)), number(stored.take("beta"), of(&Row::beta)),
         number(stored.take("se"), of(&Row::se)), flags(stored.take("flags"), of(&Row::flags))}};
    return with_sites(stored.with_the_rest(table), of([](const Row& row, std::vector<Site>& sites) {
                          sites.push_back({&row.snp, &row.chrom, row.pos});
                      }));
}

Table meta_results(const SharedStudy& study) {
    using namespace columns;
    using Row = MetaRow;
    const Rows of(study, study->meta.rows);
    StoredColumns<Row> stored(meta_columns(), of(std::identity()));
    const Table table{
        of.size(),
        {snp_set(stored.take("snps"), of(&Row::snps)), count(stored.take("cohorts"), of(&Row::cohorts)),
         number(stored.take("effect"), of([](const Row& row) { return row.effect.estimate; })),
         p_value(stored.take("p_adjusted"), of(&Row::p_adjusted)),
         p_value(stored.take("p_heterogeneity"), of(&Row::p_heterogeneity)),
         number(stored.take("i2"), of(&Row::i2)), flags(stored.take("flags"), of(&Row::flags))}};
    return with_sites(stored.with_the_rest(table), of([](const Row& row, std::vector<Site>& sites) {
                          for (const std::string& snp : row.snps) {
                              sites.push_back({&snp});
                          }
                      }));
}

}  // namespace interloci::ui
