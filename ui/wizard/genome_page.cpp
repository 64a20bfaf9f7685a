#include "ui/wizard/genome_page.h"

#include "core/genotype/chromosome_names.h"
#include "core/io/genes/genome_build.h"
#include "core/loading/chromosome_input.h"
#include "ui/forms/option_forms.h"
#include "ui/language/core_text.h"
#include "ui/models/plain_text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/option_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui {

GenomePage::GenomePage(PlanDraft& draft, const InputPreview& preview)
    : WizardPage(draft, preview),
      species_(new OptionField(draft, option::chr_set, tr("S&pecies"))),
      build_(new OptionField(draft, option::build, tr("&Genome build"))),
      message_(new MessageBar("genome_message")),
      facts_(new FactList("genome_facts")),
      card_(make_card(make_column({facts_}))) {
    auto* genes = new OptionField(draft, option::genes,
                                  tr("Drop a gene fi&le of your own here, or choose it (optional)"));
    setLayout(
        make_column({species_,
                     build_,
                     make_frame("target", make_column({genes}, 0, {18, 16, 18, 14})),
                     message_,
                     card_,
                     make_more_options(draft, {option::update_map, option::update_sex, option::sex_column}),
                     {}},
                    12));
}

bool GenomePage::is_complete() const {
    return !preview().is_reading(InputPreview::Genome) && !preview().facts().genome_problem;
}

FactList::Facts GenomePage::summary() const {
    const QString build = preview().build().isEmpty() ? tr("Not known") : preview().build();
    const QString genes = QFileInfo(draft().value(option::genes)).fileName();
    FactList::Facts said{
        {tr("Genome build"), genes.isEmpty() ? build : tr("%1, with the genes of %2").arg(build, genes)}};
    if (const QString species = draft().entered(option::chr_set); !species.isEmpty()) {
        said.emplace(said.begin(), tr("Species"), choice_label(option::chr_set, species));
    }
    return said;
}

FactList::Facts GenomePage::consequences() const {
    const InputFacts& facts = preview().facts();
    const QString all = count_text(facts.snps->variants.size());
    if (facts.placed_snps == 0) {
        return {{tr("Positions"),
                 tr("No SNP has one, so the build does not matter. The analysis runs all the same, "
                    "but names no genes and draws no chromosomes.")}};
    }
    FactList::Facts said{
        {tr("Positions"),
         (facts.fileset->is_partial ? tr("Known for %1 of the first %2 SNPs") : tr("Known for %1 of %2 SNPs"))
             .arg(count_text(facts.placed_snps), all)}};
    if (preview().build().isEmpty() && facts.fitting_builds == known_builds()) {
        said.emplace_back(tr("They fit"),
                          tr("Every build, so they do not tell which is right. Ask whoever made the files."));
    } else if (preview().build().isEmpty()) {
        said.emplace_back(tr("They fit"),
                          facts.fitting_builds.empty()
                              ? tr("None of the builds in the list")
                              : tr("Of those listed, only %1. That is no proof: ask whoever made the files.")
                                    .arg(to_qstrings(facts.fitting_builds).join(", ")));
    }
    if (const ChromosomeSet& set = facts.snps->chromosomes; set.autosomes > 0) {
        said.emplace_back(tr("Chromosomes"),
                          core_text(describe_chromosomes(set, chromosome_names(facts.snps->variants))));
    }
    said.emplace_back(tr("Chromosome bands"), preview().build().isEmpty()
                                                  ? tr("Not drawn without a build")
                                                  : tr("Those of %1").arg(preview().build()));
    said.emplace_back(tr("Genes"),
                      facts.snps->genes
                          ? tr("%1 of %2 SNPs lie in or near one").arg(count_text(facts.snps_near_genes), all)
                          : tr("Not named. That takes GRCh37, GRCh38 or a gene file."));
    return said;
}

void GenomePage::refresh() {
    const InputFacts& facts = preview().facts();
    species_->setVisible(preview().example() == nullptr || !draft().entered(option::chr_set).isEmpty());
    build_->setVisible(preview().example() == nullptr || !draft().entered(option::build).isEmpty());
    if (preview().is_reading(InputPreview::Genome)) {
        message_->show_message(MessageBar::Tone::Info, tr("Reading…"));
        return;
    }
    if (facts.genome_problem) {
        message_->show_problem(facts.genome_problem);
    } else {
        message_->show_message(MessageBar::Tone::Info, core_texts(facts.genome_notices).join('\n'));
    }
    facts_->set_facts(facts.snps ? consequences() : FactList::Facts());
    card_->setVisible(facts.snps != nullptr);
}

}  // namespace interloci::ui
