#pragma once

#include "core/commands/follow_up_basis.h"
#include "ui/forms/command_form.h"
#include "ui/forms/snp_list_field.h"
#include "ui/models/follow_up.h"

namespace interloci::ui {

/// Refines, scans pairs or ranks again, with the files and settings that a study was made with.
class FollowUpForm : public CommandForm {
    Q_OBJECT
public:
    /// `follow_up` is of the kind Refine, ScanPairs or Rerank.
    FollowUpForm(QString study, const FollowUp& follow_up);
    ~FollowUpForm() override;

protected:
    bool is_ready() const override;

private:
    struct Groundwork {
        FollowUpBasis basis;
        QString own_folder;  ///< For results that are not to take the place of the study's.
    };

    void lay_out_refinement();
    void lay_out_pairs();
    void lay_out_ranking();
    void begin(Groundwork groundwork);
    /// Sets the options that differ between the SNPs named and all of them.
    void follow_names();
    void explain_place();

    QString study_;
    std::optional<Groundwork> groundwork_;
    std::optional<bool> is_narrowed_;
    SnpListField* names_ = nullptr;  ///< Null for a ranking.
    BackgroundTask reading_;
};

}  // namespace interloci::ui
