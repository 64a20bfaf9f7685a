#include <algorithm>

#include "core/background/markers.h"
#include "core/base/installation.h"
#include "core/base/text.h"

#include "core/commands/follow_up_basis.h"
#include "core/plan/plan.h"
#include "ui/language/core_text.h"
#include "ui/report/evidence_methods.h"
#include "ui/report/gene_section.h"
#include "ui/report/marginal_section.h"
#include "ui/report/question_sections.h"
#include "ui/report/sections.h"
#include "ui/report/shared_parts.h"
#include "ui/results/study_queries.h"
#include "ui/wording/adjustment_wording.h"
#include "ui/wording/marginal_wording.h"
#include "ui/wording/prediction_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui::report {
namespace {

constexpr const char* hardy_weinberg_paper =
    "Wigginton JE, Cutler DJ, Abecasis GR (2005). A note on exact tests of Hardy-Weinberg equilibrium. "
    "American Journal of Human Genetics 76: 887–893.";
constexpr const char* inflation_paper =
    "Devlin B, Roeder K (1999). Genomic control for association studies. Biometrics 55: 997–1004.";
constexpr const char* emmax_paper =
    "Kang HM, Sul JH, Service SK, et al. (2010). Variance component model to account for sample structure in "
    "genome-wide association studies. Nature Genetics 42: 348–354.";
constexpr const char* gmmat_paper =
    "Chen H, Wang C, Conomos MP, et al. (2016). Control for population structure and relatedness for binary "
    "traits in genetic association studies via logistic mixed models. American Journal of Human Genetics 98: "
    "653–666.";
constexpr const char* transformer_paper =
    "Graça M, Nobre R, Sousa L, Ilic A (2024). Distributed transformer for high order epistasis detection in "
    "large-scale datasets. Scientific Reports. doi:10.1038/s41598-024-65317-5.";
constexpr const char* plink_paper =
    "Purcell S, Neale B, Todd-Brown K, et al. (2007). PLINK: a tool set for whole-genome association and "
    "population-based linkage analyses. American Journal of Human Genetics 81: 559–575.";
constexpr const char* mapit_paper =
    "Crawford L, Zeng P, Mukherjee S, Zhou X (2017). Detecting epistasis with the marginal epistasis test in "
    "genetic mapping studies of quantitative traits. PLOS Genetics 13: e1006869.";
constexpr const char* k2_paper =
    "Cooper GF, Herskovits E (1992). A Bayesian method for the induction of probabilistic networks from "
    "data. "
    "Machine Learning 9: 309–347.";

/// Writes the methods of the steps that ran on the newest data, and numbers the papers as it cites them.
class Methods {
public:
    explicit Methods(const StudyResults& study)
        : study_(study), run_(study.origin_of(*study.newest_run())), data_(run_.data) {
        if (is_current(study, Step::Evidence) && !trait_studies_of(study).empty()) {
            sentences_ << Words::tr(
                "The report of each trait's own study gives its data, its null model and its "
                "searches.");
            end_part(Words::tr("Samples and quality control"));
            describe_findings();
            return;
        }
        if (run_.meta) {
            sentences_ << meta_methods(*run_.meta);
            end_part(step_label(Step::Meta));
            return;
        }
        sentences_ << Words::tr("We analysed %1 in %2 samples with Interloci %3.")
                          .arg(snp_count_text(data_.snps), count_text(data_.samples),
                               plain_text(study.newest_run()->version));
        describe_dosages();
        if (is_current(study, Step::Qc)) {
            describe_filters();
        } else if (is_current(study, Step::Evidence) &&
                   has_default_filters(study.origin_of(*study.run_of(Step::Evidence)))) {
            sentences_ << Words::tr(
                "Samples and SNPs first passed Interloci's default filters, with any changes that the "
                "command below shows.");
        }
        end_part(Words::tr("Samples and quality control"));
        describe_covariates();
        describe_background();
        end_part(Words::tr("Adjustment"));
        if (is_current(study, Step::Qc)) {
            describe_single_snps();
            end_part(Words::tr("Single SNPs"));
        }
        if (is_current(study, Step::Rank)) {
            describe_ranking();
            end_part(step_label(Step::Rank));
        }
        if (is_current(study, Step::Pairs) && study.run_of(Step::Pairs)->pair_search) {
            describe_pairs(*study.run_of(Step::Pairs)->pair_search);
        }
        if (is_current(study, Step::Refine) && !study.run_of(Step::Refine)->order_searches.empty()) {
            describe_combinations(study.run_of(Step::Refine)->order_searches);
        }
        end_part(Words::tr("Search for interactions"));
        if (is_current(study, Step::Evidence)) {
            describe_findings();
        }
        if (is_current(study, Step::Marginal) && marginal_summary(study).tests > 0) {
            sentences_ << marginal_methods(marginal_summary(study), cite(mapit_paper));
            describe_trait_count(Step::Marginal);
            end_part(step_label(Step::Marginal));
        }
        if (is_current(study, Step::Genes) && study.run_of(Step::Genes)->genes) {
            sentences_ << gene_methods(*study.run_of(Step::Genes)->genes,
                                       plain_text(option_of(study, Step::Genes, option::gene_window)));
            describe_trait_count(Step::Genes);
            end_part(step_label(Step::Genes));
        }
        if (is_current(study, Step::Gxe) && study.run_of(Step::Gxe)->exposure) {
            sentences_ << exposure_methods(*study.run_of(Step::Gxe)->exposure);
            end_part(step_label(Step::Gxe));
        }
    }

    /// Headings, each with its paragraph.
    const std::vector<std::pair<QString, QString>>& parts() const { return parts_; }
    QString references() const { return references_.join(u'\n'); }

private:
    /// Puts the sentences since the last call under a heading.
    void end_part(const QString& heading) {
        if (!sentences_.isEmpty()) {
            parts_.emplace_back(heading, std::exchange(sentences_, {}).join(u' '));
        }
    }

    QString cite(const char* paper) {
        const QString mark = QStringLiteral("[%1]").arg(references_.size() + 1);
        references_ << mark + u' ' + QString::fromUtf8(paper);
        return mark;
    }

    bool has_cases() const { return data_.trait_kind == TraitKind::CaseControl; }

    static QString regression_name(bool is_logistic) {
        return is_logistic ? Words::tr("logistic regression") : Words::tr("linear regression");
    }

    std::string given(const OptionDeclaration& option) const {
        return run_.options.contains(option.name) ? run_.options.at(option.name) : "";
    }

    void describe_dosages() {
        if (data_.dosage_snps.value_or(0) == 0) {
            if (run_.options.contains(option::hard_calls.name)) {
                sentences_ << Words::tr(
                    "Hard calls were analysed, and any dosages in the files were not used.");
            }
            return;
        }
        sentences_ << Words::tr("There were imputed dosages for %1.").arg(snp_count_text(*data_.dosage_snps));
        if (is_current(study_, Step::Gxe)) {
            sentences_ << Words::tr(
                "The tests against the exposure used best-guess calls, the whole numbers nearest to the "
                "dosages.");
        }
        if (!is_among(run_.command, {Command::Gxe, Command::Marginal, Command::Genes})) {
            sentences_ << Words::tr(
                "Additive tests of single SNPs and of pairs, and interaction terms given main effects, were "
                "fitted on the dosages. Tests of whole genotype tables, rankings and searches used "
                "best-guess "
                "calls, the nearest whole numbers.");
        }
    }

    void describe_findings() {
        const EvidenceMethods methods = evidence_methods(study_);
        sentences_ << methods.tests;
        end_part(Words::tr("Tests and their correction"));
        sentences_ << methods.checks;
        end_part(Words::tr("Checks and estimates"));
    }

    void describe_trait_count(Step step) {
        if (const double traits = plain_text(option_of(study_, step, option::trait_count)).toDouble();
            traits > 1) {
            sentences_ << Words::tr("The significance level was shared equally among %1 traits.")
                              .arg(count_text(traits));
        }
    }

    void describe_covariates() {
        if (given(option::transform) == "log") {
            sentences_ << Words::tr("The trait was analysed as its natural logarithm.");
        } else if (given(option::transform) == "normal") {
            sentences_ << Words::tr("The trait was replaced by its rank-based inverse normal scores.");
        }
        if (data_.covariates.empty()) {
            sentences_ << Words::tr("No covariates were used.");
            return;
        }
        sentences_ << Words::tr(
                          "The analysis was adjusted for %1, and left out samples that lacked any of them.")
                          .arg(covariates_text(data_));
        if (!given(option::condition).empty()) {
            sentences_ << Words::tr("The SNPs among them entered as allele counts.");
        }
        const bool has_asked = !given(option::pcs).empty() && given(option::pcs) != option::pcs.default_value;
        if (has_asked || data_.ancestry_components > 0) {
            sentences_ << Words::tr(
                "The principal components came from common autosomal SNPs, pruned at r² 0.2.");
        }
        if (data_.ancestry_components > 0) {
            sentences_ << Words::tr("Those on which two halves of the genome agreed were taken as ancestry.");
        }
    }

    void describe_background() {
        if (!data_.heritability) {
            if (!assumes_unrelated_samples(run_)) {
                sentences_ << Words::tr(
                    "The data showed no polygenic background, so no mixed model was fitted.");
            }
            return;
        }
        sentences_ << Words::tr(
                          "Relatedness and the polygenic background were a random effect of the null model, "
                          "with a genomic relationship matrix of up to %1 evenly spaced common SNPs.")
                          .arg(count_text(most_background_markers));
        if (data_.dominance > 0) {
            sentences_
                << Words::tr(
                       "Dominance relationships fitted clearly better, and were added with a weight of %1.")
                       .arg(number_text(data_.dominance, 2));
        }
        if (data_.family_weight > 0) {
            sentences_
                << Words::tr(
                       "So that close relatives could share more than additive effects, the squares of their "
                       "genetic correlations were added within families, with a weight of %1.")
                       .arg(number_text(data_.family_weight, 2));
        }
        if (has_cases() && given(option::model) != "linear") {
            sentences_
                << Words::tr(
                       "This logistic mixed model was fitted by penalised quasi-likelihood with REML, as in "
                       "GMMAT %1, and gave a heritability of liability of %2. Each test held the predicted "
                       "background fixed, and was corrected by its score's variance under the model.")
                       .arg(cite(gmmat_paper), percent_text(*data_.heritability));
        } else {
            sentences_
                << Words::tr(
                       "Its variances were estimated by REML, and gave a heritability of %2. Each test was "
                       "by generalised least squares with those variances held fixed, as in EMMAX %1.")
                       .arg(cite(emmax_paper), percent_text(*data_.heritability));
        }
        if (!data_.strong_loci.empty()) {
            constexpr qsizetype most_named = 10;
            QStringList loci;
            for (const std::string& snp : data_.strong_loci) {
                loci << name_text(snp);
            }
            sentences_ << Words::tr(
                              "Strong loci were fixed effects, and are not counted in that heritability: %1.")
                              .arg(first_few(loci, most_named));
        }
    }

    void describe_filters() {
        QStringList rules;
        for (const FilterResult& step : study_.qc) {
            const double threshold = step.threshold.value_or(0);
            if (!step.threshold) {
                continue;
            }
            if (step.step == option::mind.name) {
                rules << Words::tr("samples with over %1 of calls missing").arg(percent_text(threshold));
            } else if (step.step == option::geno.name) {
                rules << Words::tr("SNPs with over %1 of calls missing").arg(percent_text(threshold));
            } else if (step.step == option::maf.name) {
                rules
                    << Words::tr("SNPs with a minor allele frequency under %1").arg(percent_text(threshold));
            } else if (step.step == option::min_info.name) {
                rules << Words::tr("SNPs with a quality of imputation (INFO or R²) under %1")
                             .arg(number_text(threshold, 2));
            } else if (step.step == option::hwe.name) {
                rules << (option_given(study_, option::hwe_midp)
                              ? Words::tr("SNPs with an exact Hardy-Weinberg mid-P under %1 %2")
                              : Words::tr("SNPs with an exact Hardy-Weinberg P under %1 %2"))
                             .arg(number_text(threshold, 2), cite(hardy_weinberg_paper));
            } else if (step.step == option::prune_ld.name) {
                rules << Words::tr("SNPs with an r² over %1 to a nearby SNP that was kept")
                             .arg(number_text(threshold, 2));
            } else if (step.step == option::drop_related.name) {
                rules << Words::tr("one of two samples with a KING-robust kinship over %1")
                             .arg(number_text(threshold, 3));
            } else if (step.step == option::differential_missingness.name) {
                rules << Words::tr("SNPs whose call rate differed between cases and controls at P under %1")
                             .arg(number_text(threshold, 2));
            }
        }
        if (!rules.isEmpty()) {
            sentences_ << Words::tr("Quality control first removed any %1.").arg(rules.join(Words::tr("; ")));
            sentences_ << Words::tr("The table of filters gives the counts and any exceptions.");
        }
    }

    void describe_single_snps() {
        if (study_.single.empty()) {
            return;
        }
        sentences_
            << Words::tr("Each SNP was tested on its own by additive %1.").arg(regression_name(has_cases()));
        if (data_.heritability) {
            sentences_ << (data_.chromosomes.size() > 1
                               ? Words::tr("For that test the background was fitted again without the SNP's "
                                           "chromosome (leave-one-chromosome-out).")
                               : Words::tr("For that test the background was fitted again without the SNP's "
                                           "tenth of the chromosome."));
        }
        if (const std::optional<double> inflation = data_of(study_, Step::Qc).inflation) {
            sentences_ << Words::tr(
                              "The genomic inflation factor %1 was %2; no statistic was rescaled by it.")
                              .arg(cite(inflation_paper), number_text(*inflation));
        }
    }

    void describe_ranking() {
        const auto option = [&](const OptionDeclaration& name) {
            return plain_text(option_of(study_, Step::Rank, name));
        };
        const auto share = [&](const OptionDeclaration& name) {
            return percent_text(option(name).toDouble());
        };
        if (study_.ranking.training.empty()) {
            if (option(option::method) == u"single-snp") {
                sentences_ << Words::tr("SNPs were ranked by their single-SNP P values.");
            }
            return;
        }
        const bool is_by_chromosome = option(option::scope) != u"genome" && data_.chromosomes.size() > 1;
        sentences_
            << (is_by_chromosome
                    ? Words::tr(
                          "SNPs were ranked with a partitioned transformer after Graça et al. %1, with a "
                          "learned query in place of the trait's embedding, trained by chromosome.")
                    : Words::tr(
                          "SNPs were ranked with a partitioned transformer after Graça et al. %1, with a "
                          "learned query in place of the trait's embedding, trained on all SNPs at once."))
                   .arg(cite(transformer_paper))
            << Words::tr(
                   "Its settings were: partitions %1, combination size %2, sparsity %3, epochs %4, batch "
                   "size %5, learning rate %6, test samples %7, seeds %8, metric \"%9\".")
                   .arg(option(option::partitions), option(option::combination_size), share(option::sparsity),
                        option(option::epochs), option(option::batch_size), option(option::learning_rate),
                        share(option::test_fraction), option(option::seeds), option(option::metric));
        if (option(option::test_fraction).toDouble() > 0) {
            sentences_ << Words::tr(
                "Scores were taken from the epoch with the lowest test loss, after one more pass over the "
                "test samples.");
        }
        if (is_by_chromosome) {
            sentences_ << Words::tr(
                "To compare chromosomes, each model's scores were scaled to the single-SNP "
                "evidence of its SNPs.");
        }
        if (study_.ranking.interactions) {
            sentences_ << Words::tr(
                "A second stage over all SNPs grew sets of up to 8 SNPs by the scores of their products in "
                "the "
                "training samples, and trained multiplicative attention within each set by gradient descent, "
                "on "
                "top of a model of the covariates and the SNPs' separate effects. The sets' evidence was "
                "added "
                "to their members' scores.");
        }
        if (prediction_gain_of(study_) != nullptr) {
            sentences_ << Words::tr(
                "The gain from interactions was measured in held-out samples, with a percentile interval "
                "from 1,000 resamples. Families of up to a twentieth of the samples were held out and "
                "resampled whole.");
        }
        if (is_ranking_combined(study_)) {
            sentences_ << Words::tr(
                "The final ranking joined the transformer's order with each SNP's own evidence and with a "
                "beam search for sets of 2 to 8 SNPs, as log₁₀ posterior odds of an effect.");
        }
    }

    void describe_pairs(const PairSearch& search) {
        const QString regression = search.model == "linear and logistic"
                                       ? Words::tr("linear or logistic regression, as suited each trait,")
                                       : regression_name(search.model == "logistic");
        const QString pairs = !option_of(study_, Step::Pairs, option::network).empty()
                                  ? Words::tr("The pairs of SNPs along the edges of a network (%1 tests)")
                              : option_of(study_, Step::Pairs, option::set_a).empty()
                                  ? Words::tr("All pairs of SNPs (%1 tests)")
                                  : Words::tr("The pairs of the SNPs listed for the scan (%1 tests)");
        const QString terms =
            search.coding == "genotypic"
                ? Words::tr("both genotypes, with up to four terms for their combinations")
                : Words::tr("both allele counts and their product, the model of PLINK's epistasis test %1")
                      .arg(cite(plink_paper));
        sentences_ << Words::tr("%1 were tested for interaction by %2 on %3.")
                          .arg(pairs.arg(count_text(search.tests)), regression, terms);
        if (search.coding == "additive and genotypic") {
            sentences_ << Words::tr("They were tested again with a term for each combination of genotypes.");
        }
        if (search.inflation) {
            sentences_ << Words::tr("In random pairs the inflation factor was %1.")
                              .arg(number_text(*search.inflation));
        }
    }

    void describe_combinations(const std::vector<OrderSearch>& searches) {
        QStringList sizes;
        for (const OrderSearch& search : searches) {
            sizes << Words::tr("size %1 among %2")
                         .arg(count_text(search.order), snp_count_text(search.shortlist));
        }
        QString score = combination_score_label(searches.front().score);
        if (searches.front().score == "k2") {
            score += u' ' + cite(k2_paper);
        }
        sentences_
            << Words::tr(
                   "Sets of SNPs were searched exhaustively (%1) and scored on their genotype tables by %2.")
                   .arg(sizes.join(Words::tr(", ")), score);
        if (const DataSummary& data = study_.run_of(Step::Refine)->data; data.heritability) {
            sentences_ << (searches.front().score == "anova"
                               ? Words::tr("These scores were of the trait's residuals under the null model.")
                               : Words::tr(
                                     "These scores were not adjusted for covariates or the background."));
        } else if (!data.covariates.empty()) {
            sentences_ << (searches.front().score == "anova"
                               ? Words::tr("These scores were of the trait's residuals on the covariates.")
                               : Words::tr("These scores were not adjusted for the covariates."));
        }
        if (searches.back().shortlist < data_.snps) {
            sentences_ << (option_of(study_, Step::Refine, option::shortlist) == "auto"
                               ? Words::tr("The shortlists were the best-ranked SNPs, thinned by LD.")
                               : Words::tr("The shortlists were the best-ranked SNPs."));
        }
    }

    const StudyResults& study_;
    const RunRecord& run_;
    const DataSummary& data_;
    QStringList sentences_;
    std::vector<std::pair<QString, QString>> parts_;
    QStringList references_;
};

}  // namespace

void add_methods(Document& document, const StudyResults& study) {
    document.section(Words::tr("Methods"));
    const Methods methods(study);
    for (const auto& [heading, text] : methods.parts()) {
        document.subheading(heading);
        document.paragraph(text);
    }
    if (!methods.references().isEmpty()) {
        document.subheading(Words::tr("References"));
        document.small_print(methods.references());
    }
}

}  // namespace interloci::ui::report
