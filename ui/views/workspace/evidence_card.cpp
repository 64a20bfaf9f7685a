#include "ui/views/workspace/evidence_card.h"

#include <QScrollBar>

#include "core/study/small_cells.h"
#include "ui/models/export_settings.h"
#include "ui/models/plain_text.h"
#include "ui/plots/plots.h"
#include "ui/results/study_index.h"
#include "ui/results/study_queries.h"
#include "ui/views/parts/view_parts.h"
#include "ui/widgets/controls.h"
#include "ui/wording/finding_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

constexpr std::size_t most_described = 8;

QString sentence(QString phrase) {
    return phrase.isEmpty() ? phrase : phrase.replace(0, 1, phrase.front().toUpper());
}

QString snp_text(const StudyIndex& index, const StudyIndex::Snp& snp, const QString& known_gene) {
    const QString gene = known_gene.isEmpty() ? name_text(index.gene_at(*snp.chrom, snp.pos)) : known_gene;
    QStringList place{locus_text(*snp.chrom, snp.pos, index.unit()),
                      plain_text(index.band_at(*snp.chrom, snp.pos)), gene};
    place.removeAll(QString());
    QStringList lines{place.join(QStringLiteral(" · "))};
    if (snp.single != nullptr) {
        lines << EvidenceCard::tr("Alone, P = %1\nAllele %2, frequency %3")
                     .arg(p_text(snp.single->p), name_text(snp.single->allele, 10),
                          number_text(snp.single->frequency, 2));
    }
    if (snp.ranked != nullptr) {
        QString rank = EvidenceCard::tr("Ranked %1 of %2")
                           .arg(count_text(snp.ranked->rank), count_text(index.study().ranking.rows.size()));
        if (!std::isnan(snp.ranked->stability)) {
            rank += EvidenceCard::tr(", stability %1").arg(percent_text(snp.ranked->stability));
        }
        lines << rank;
    }
    return lines.join(u'\n');
}

/// The few with the best P values on their own.
std::vector<std::string> strongest_of(const StudyIndex& index, const SnpSet& snps) {
    constexpr std::size_t most = 4;
    std::multimap<float, const std::string*, std::greater<>> best;
    for (const std::string& id : snps) {
        if (const StudyIndex::Snp* snp = index.find(id); snp != nullptr && !std::isnan(snp->neg_log10_p)) {
            best.emplace(snp->neg_log10_p, &id);
        }
        if (best.size() > most) {
            best.erase(std::prev(best.end()));
        }
    }
    std::vector<std::string> ids(best.size());
    std::ranges::transform(best, ids.begin(), [](const auto& entry) { return *entry.second; });
    return ids;
}

/// A set that was picked from the study's results has not escaped the search's correction.
QString caution_on_typed(const StudyResults& study, const Finding& tested) {
    QString text = EvidenceCard::tr(
        "Tested as your one question. That holds only if you chose these SNPs before you saw this study's "
        "results.");
    const RunRecord* run = study.run_of(Step::Evidence);
    if (run == nullptr || !run->evidence) {
        return text;
    }
    const auto leads = std::ranges::count_if(tested.snps, [&](const std::string& snp) {
        return std::ranges::count(run->evidence->leads, snp) > 0;
    });
    double mildest = 0;
    for (const TestFamily& family : run->corrections) {
        using namespace test_family;
        const int needed = family.family == lead_by_lead ? 2 : family.family == lead_by_genome ? 1 : 0;
        if (family.order == std::ssize(tested.snps) && family.family != declared && leads >= needed) {
            mildest = std::max(mildest, family.p_threshold);
        }
    }
    return mildest == 0
               ? text
               : text + u' ' +
                     EvidenceCard::tr("Corrected for the whole search, its P is %1.")
                         .arg(p_text(tested.p_interaction.corrected(std::log(significance_level / mildest))));
}

}  // namespace

EvidenceCard::EvidenceCard(Selection& selection, Notebook* notebook)
    : selection_(selection),
      notebook_(notebook),
      heading_(make_label({}, TextRole::Heading)),
      context_(make_label({}, TextRole::Muted)),
      selected_(new FactList("selected_snps", FactList::Values::Under)),
      actions_(new QWidget),
      title_(make_label({}, TextRole::Heading)),
      star_(make_tool_button({}, "star", tr("Star this finding, which gives it a page in the report"))),
      grade_(make_label()),
      flags_(new FactList("finding_flags", FactList::Values::Under)),
      grid_(new PlotPanel(selection, "genotype_grid", tr("The trait by genotype"))),
      facts_(new FactList("finding_facts", FactList::Values::Under)),
      strata_(new StrataPanel(selection)),
      note_(new QPlainTextEdit) {
    heading_->setObjectName("selection_title");
    context_->setObjectName("selection_context");
    const auto action = [&](const QString& text, const char* name, const QString& help,
                            const std::function<void()>& act) {
        QToolButton* button = make_tool_button(text, name, help);
        button->setAutoRaise(false);
        connect(button, &QToolButton::clicked, this, act);
        return button;
    };
    const auto request = [this](FollowUp::Kind kind) {
        return [this, kind] {
            selection_.request({kind, {selection_.snps().begin(), selection_.snps().end()}});
        };
    };
    actions_->setLayout(make_row(
        {action(tr("Show loci"), "show_loci", tr("Zoom the genome to the selected SNPs"),
                [this] { selection_.look_closer(); }),
         action(tr("Scan pairs…"), "scan_selection", tr("Test the pairs of the selected SNPs"),
                request(FollowUp::Kind::ScanPairs)),
         action(tr("Refine…"), "refine_selection", tr("Search every combination of the selected SNPs"),
                request(FollowUp::Kind::Refine)),
         {}},
        6));
    finding_ = lay_out_finding();
    area_ = make_scroll_area(make_column({heading_, selected_, context_, finding_, {}}, 8, {12, 10, 8, 10}));
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area_->setVerticalScrollBarPolicy(
        Qt::ScrollBarAlwaysOn);           // or its coming and going would rewrap the card
    area_->setFocusPolicy(Qt::TabFocus);  // so that the keyboard can scroll it
    area_->setAccessibleName(tr("Evidence"));
    actions_->layout()->setContentsMargins(12, 6, 8, 8);
    setLayout(make_column({make_frame("card", make_column({{area_, 1}, actions_}, 0))}));
    connect(&testing_, &BackgroundTask::failed, this,
            [this](const Problem& problem) { set_optional_text(context_, problem_text(problem)); });
    connect(&selection, &Selection::changed, this, &EvidenceCard::follow_selection);
    connect(&selection, &Selection::trait_changed, this, &EvidenceCard::follow_selection);
    follow_selection();
}

QWidget* EvidenceCard::lay_out_finding() {
    title_->setObjectName("finding_title");
    title_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    grid_->view().use_natural_height();
    star_->setCheckable(true);
    note_->setObjectName("note");
    note_->setAccessibleName(tr("Your note on this finding"));
    note_->setPlaceholderText(tr("Your note. It is saved as you type, and printed with the finding."));
    note_->setTabChangesFocus(true);
    note_->setFixedHeight(3 * fontMetrics().height() + 10);
    auto* section = new QWidget;
    section->setLayout(
        make_column({make_row({{title_, 1}, star_}, 4), grade_, flags_, grid_, strata_, note_, facts_}, 8));
    if (notebook_ == nullptr) {
        return section;
    }
    connect(star_, &QToolButton::clicked, this,
            [this](bool is_on) { notebook_->set_starred(finding_snps_, is_on); });
    connect(note_, &QPlainTextEdit::textChanged, this,
            [this] { notebook_->set_note(finding_snps_, note_->toPlainText()); });
    connect(notebook_, &Notebook::changed, this, &EvidenceCard::show_bookmark);
    return section;
}

void EvidenceCard::set_study(SharedStudy study, SharedIndex index, std::vector<FoldedSet> folded) {
    if (study != study_) {
        model_ = study ? std::make_shared<ModelSource>(study) : nullptr;
    }
    study_ = std::move(study);
    index_ = std::move(index);
    folded_ = std::move(folded);
    follow_selection();
}

void EvidenceCard::test_selection() {
    const SnpSet snps = selection_.snps();
    const Finding* known = study_ ? finding_for(*study_, snps) : nullptr;
    if (!study_ || snps.size() < 2 || snps.size() > most_described ||
        (known != nullptr && (SnpSet(known->snps.begin(), known->snps.end()) == snps ||
                              run_with_kept_model(*study_) == nullptr))) {
        return;
    }
    describe_selection(nullptr);
    finding_->hide();
    set_optional_text(context_, tr("Testing these SNPs…"));
    testing_.restart([model = model_, snps](
                         const Cancellation& stop) { return model->test({snps.begin(), snps.end()}, stop); },
                     [this](const Finding& tested) {
                         set_optional_text(heading_, {});
                         selected_->set_facts({});
                         set_optional_text(context_, caution_on_typed(*study_, tested));
                         show_finding(tested, study_->newest_run()->data.trait_kind, false);
                     });
}

void EvidenceCard::follow_selection() {
    testing_.stop();
    const Finding* finding = study_ ? finding_for(*study_, selection_.snps(), selection_.trait()) : nullptr;
    describe_selection(finding);
    if (finding != nullptr) {
        show_finding(*finding, trait_kind_of(*study_, *finding));
    } else {
        finding_->hide();
    }
}

void EvidenceCard::describe_selection(const Finding* finding) {
    const SnpSet& snps = selection_.snps();
    const bool is_finding = finding != nullptr && SnpSet(finding->snps.begin(), finding->snps.end()) == snps;
    const bool are_few = snps.size() <= most_described && selection_.name().isEmpty();
    QString heading;
    QString context;
    if (snps.empty()) {
        heading = selection_.name().isEmpty() ? tr("Nothing is selected")
                                              : tr("%1: no SNPs").arg(selection_.name());
        context =
            tr("Click a SNP, a pair or a finding in any view, or search for a SNP, a gene or a region.");
    } else if (!is_finding) {
        heading = selection_.name().isEmpty()
                      ? tr("%1 selected").arg(snp_count_text(snps.size()))
                      : tr("%1: %2").arg(selection_.name(), snp_count_text(snps.size()));
        if (finding != nullptr) {
            context = snps.size() == 1 ? tr("The best finding that it is part of:")
                                       : tr("The best finding that holds any of them:");
        } else if (study_ && study_->run_of(Step::Evidence) != nullptr) {
            context = tr("No finding holds any of the selection, so there is no genotype grid to show.");
        } else {
            context = tr("This study has no graded findings, so there is no genotype grid to show.");
        }
    }
    if (finding != nullptr && study_->is_stale(Step::Evidence)) {
        context =
            (tr("Stale: the findings come from other data than the newest run.") + u' ' + context).trimmed();
    }
    std::vector<std::string> listed;
    if (!is_finding && are_few && (finding == nullptr || snps.size() <= 2)) {
        listed.assign(snps.begin(), snps.end());
    } else if (finding == nullptr && index_) {
        listed = strongest_of(*index_, snps);
    }
    if (!listed.empty() && listed.size() < snps.size()) {
        context = tr("These are the strongest on their own.") + u' ' + context;
    }
    set_optional_text(heading_, heading);
    set_optional_text(context_, context);
    selected_->set_facts(members_of(listed, nullptr));
    actions_->setVisible(!snps.empty());
}

FactList::Facts EvidenceCard::members_of(const std::vector<std::string>& snps, const Finding* finding) const {
    FactList::Facts facts;
    for (std::size_t member = 0; member < snps.size(); ++member) {
        const QString gene = finding != nullptr ? gene_text(*finding, member) : QString();
        if (const StudyIndex::Snp* snp = index_ ? index_->find(snps[member]) : nullptr) {
            facts.emplace_back(name_text(snps[member], 28), snp_text(*index_, *snp, gene));
        } else if (finding != nullptr &&
                   member < std::min(finding->chroms.size(), finding->positions.size())) {
            facts.emplace_back(
                name_text(snps[member], 28),
                (locus_text(finding->chroms[member], finding->positions[member]) + u' ' + gene).trimmed());
        }
    }
    return facts;
}

QString EvidenceCard::similar_sets_text(const Finding& finding) const {
    constexpr qsizetype most_listed = 5;
    if (finding.similar_sets == 0) {
        return {};
    }
    QStringList lines{tr("%1 more, folded into this one.").arg(count_text(finding.similar_sets))};
    for (const FoldedSet& set : folded_) {
        if (lines.size() <= most_listed && set.finding == finding.snps) {
            lines << tr("%1: P = %2").arg(snp_set_text(set.snps), p_text(set.p_interaction));
        }
    }
    return lines.join(u'\n');
}

void EvidenceCard::show_finding(const Finding& finding, TraitKind kind, bool is_saved) {
    if (SnpSet snps(finding.snps.begin(), finding.snps.end()); snps != finding_snps_) {
        finding_snps_ = std::move(snps);
        area_->verticalScrollBar()->setValue(0);
    }
    title_->setText(snp_set_text(finding.snps));
    grade_->setText(tr("%1. %2").arg(grade_label(finding.grade), grade_meaning(finding.grade)));
    const bool depends_on_scale = finding.has_flag(Flag::ScaleDependent);
    const QString scales = scale_lines(finding).join(u'\n');
    FactList::Facts flags{
        {tr("Trait"), trait_studies_of(*study_).empty() ? QString() : name_text(finding.trait)},
        {tr("Interaction P"), interaction_p_text(finding)},
        {tr("Corrected for"), family_text(finding)},
        {tr("On two scales"), depends_on_scale ? scales : QString()}};
    for (const Flag flag : finding.flags) {
        flags.emplace_back(tr("⚑ %1").arg(flag_label(flag)), flag_meaning(flag));
    }
    flags_->set_facts(flags);
    std::unique_ptr<Plot> grid = genotype_grid_plot(finding, kind);
    grid->exported_form = [study = study_, finding, kind] {
        // Its parts among the study's findings give totals of its cells.
        std::vector<Finding> findings = study->findings;
        const auto is_same = [&](const Finding& each) {
            return each.snps == finding.snps && each.trait == finding.trait;
        };
        if (std::ranges::none_of(findings, is_same)) {
            findings.push_back(finding);
        }
        findings = withhold_small_cells(std::move(findings), export_min_cell());
        return genotype_grid_plot(*std::ranges::find_if(findings, is_same), kind);
    };
    strata_->show_finding(study_, model_, finding);
    star_->setVisible(notebook_ != nullptr && is_saved);
    note_->setVisible(notebook_ != nullptr && is_saved);
    grid_->view().set_plot(std::move(grid));
    QStringList checks = unflagged_checks(finding, index_ ? index_->species() : ChromosomeSet());
    if (!checks.isEmpty()) {
        std::ranges::for_each(checks, [](QString& check) { check.prepend(QStringLiteral("✓ ")); });
        checks << skipped_checks_text();
    }
    FactList::Facts facts{
        {tr("Effect"), sentence(term_effect_text(finding))},
        {tr("Variance explained"), variance_text(finding)},
        {tr("Likely positions"), interval_lines(finding, position_unit(*study_)).join(u'\n')},
        {tr("False discovery rate"), discovery_rate_text(finding)},
        {tr("On two scales"), depends_on_scale ? QString() : scales},
        {tr("Second cohort"), sentence(replication_text(finding))},
        {tr("Permutation P"), permutation_text(finding)},
        {tr("Joint P"), tr("%1, with main effects included").arg(p_text(finding.p_joint))},
        {tr("Samples"), finding.smallest_cell == 0
                            ? count_text(finding.n)
                            : tr("%1; the rarest combination has %2")
                                  .arg(count_text(finding.n), count_text(finding.smallest_cell))},
        {tr("Highest LD"),
         std::isnan(finding.max_r2) ? QString() : tr("r² = %1").arg(QString::number(finding.max_r2, 'f', 2))},
        {tr("Distance"), index_ ? distance_text(finding, index_->unit()) : QString()},
        {tr("Checks"), checks.join(u'\n')}};
    std::ranges::move(members_of(finding.snps, &finding), std::back_inserter(facts));
    facts.emplace_back(tr("Sets at the same loci"), similar_sets_text(finding));
    facts_->set_facts(facts);
    show_bookmark();
    finding_->show();
}

void EvidenceCard::show_bookmark() {
    const Bookmark bookmark = notebook_ != nullptr ? notebook_->of(finding_snps_) : Bookmark();
    star_->setChecked(bookmark.is_starred);
    star_->setText(bookmark.is_starred ? tr("★ Starred") : tr("☆ Star"));
    if (const QString note = to_qstring(bookmark.note); note != note_->toPlainText()) {
        const QSignalBlocker quietly(note_);
        note_->setPlainText(note);
    }
}

}  // namespace interloci::ui
