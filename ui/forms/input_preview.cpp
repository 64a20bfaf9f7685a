#include "ui/forms/input_preview.h"

#include <array>
#include <set>

#include "ui/models/plain_text.h"

namespace interloci::ui {

InputPreview::InputPreview(const PlanDraft& draft) : draft_(draft) {
    connect(&draft, &PlanDraft::changed, this, &InputPreview::follow);
}

const Example* InputPreview::example() const {
    return find_example(draft_.value(option::example).toStdString());
}

QString InputPreview::build() const {
    const QString chosen = draft_.value(option::build);
    return chosen.isEmpty() && example() != nullptr ? to_qstring(example()->build) : chosen;
}

QString InputPreview::trait_file() const {
    const QString chosen = draft_.value(option::pheno);
    return chosen.isEmpty() && example() != nullptr ? to_qstring(example()->trait_file().string()) : chosen;
}

QString InputPreview::fileset_name() const {
    return facts_.fileset ? to_qstring(facts_.fileset->name) : QString();
}

void InputPreview::follow(const OptionDeclaration& option) {
    // These apply to the traits inside the genotype files too.
    const bool codes_traits = option.is_in(option::trait_group) && option != option::pheno &&
                              option != option::pheno_name && option != option::transform;
    if (option.is_in(option::genotype_group) || codes_traits || option == option::example ||
        (option == option::no_qc && facts_.wtccc)) {
        stale_.set();
    } else if (option.is_in(option::trait_group)) {
        stale_.set(TraitValues).set(Covariates);
    } else if (option.is_in(option::covariate_group)) {
        stale_.set(Covariates);
    } else if (contains({option::chr_set, option::build, option::genes, option::update_map}, option)) {
        stale_.set(Genome);
    } else {
        return;
    }
    if (option == option::input || option == option::example) {
        facts_ = {};
    }
    if (draft_.value(option::input).isEmpty() && example() == nullptr) {
        task_.stop();
    } else {
        task_.restart(
            [plan = draft_.plan_so_far(), known = facts_, stale = stale_](const Cancellation& stop) {
                constexpr std::array readers{read_fileset_facts, read_trait_facts, read_covariate_facts,
                                             read_genome_facts};
                InputFacts facts = known;
                for (std::size_t part = 0; part < readers.size(); ++part) {
                    if (stale[part] && (part == Files || facts.fileset)) {
                        readers[part](plan, stop, facts);
                    }
                }
                return facts;
            },
            [this](InputFacts facts) {
                facts_ = std::move(facts);
                stale_.reset();
                Q_EMIT changed();
            });
    }
    Q_EMIT changed();
}

}  // namespace interloci::ui
