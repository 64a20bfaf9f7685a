#include "ui/forms/input_preview.h"

#include <array>
#include <set>

#include "ui/models/plain_text.h"

namespace interloci::ui {

InputPreview::InputPreview(const PlanDraft& draft) : draft_(draft) {
    connect(&draft, &PlanDraft::changed, this, &InputPreview::follow);
}

const Example* InputPreview::example() const {
    return find_example(draft_.value("example").toStdString());
}

QString InputPreview::build() const {
    const QString chosen = draft_.value("build");
    return chosen.isEmpty() && example() != nullptr ? to_qstring(example()->build) : chosen;
}

QString InputPreview::trait_file() const {
    const QString chosen = draft_.value("pheno");
    return chosen.isEmpty() && example() != nullptr ? to_qstring(example()->trait_file().string()) : chosen;
}

QString InputPreview::fileset_name() const {
    return facts_.fileset ? to_qstring(facts_.fileset->name) : QString();
}

void InputPreview::follow(const std::string& option) {
    static const std::set<std::string> of_files{"input",     "example", "sample",   "map",
                                                "min-score", "cases",   "controls", "columns"};
    if (of_files.contains(option) || (option == "no-qc" && facts_.wtccc)) {
        stale_.set();
    } else if (option.starts_with("pheno")) {
        stale_.set(TraitValues).set(Covariates);
    } else if (option.starts_with("covar") || option == "pcs") {
        stale_.set(Covariates);
    } else if (option == "build" || option == "genes" || option == "update-map") {
        stale_.set(Genome);
    } else {
        return;
    }
    if (option == "input" || option == "example") {
        facts_ = {};
    }
    if (draft_.value("input").isEmpty() && example() == nullptr) {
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
