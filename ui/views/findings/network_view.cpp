#include "ui/views/findings/network_view.h"

#include "ui/models/plain_text.h"
#include "ui/plots/network_plot.h"
#include "ui/results/study_index.h"
#include "ui/results/study_queries.h"
#include "ui/widgets/controls.h"

namespace interloci::ui {
namespace {

constexpr int most_links = 60;
constexpr int significant_only = 0;

/// The first `most` that pass the filters; for `significant_only`, as many of those as can be drawn.
std::vector<GenomePicture::Link> chosen_links(const SharedStudy& study,
                                              const std::vector<RegionFilter>& filters, int most) {
    const bool has_findings = is_current(*study, Step::Evidence) && !study->findings.empty();
    const Table table = has_findings ? ResultTables::replication(study) : ResultTables::pairs(study);
    Arrangement wanted{.filters = filters};
    if (most == significant_only) {
        wanted.condition = [&](std::size_t row) {
            return has_findings && study->findings[row].grade <= Grade::Significant;
        };
    }
    std::vector<GenomePicture::Link> links;
    for (const std::size_t row : arrange(table, wanted, most == significant_only ? most_links : most)) {
        links.push_back(has_findings ? link_of(study->findings[row]) : link_of(study->pairs[row]));
    }
    return links;
}

}  // namespace

NetworkView::NetworkView(Selection& selection)
    : StudyView(tr("Network"), Step::Evidence, Command::Run),
      selection_(selection),
      nodes_(make_combo("network_nodes")),
      extent_(make_combo("network_extent")) {
    nodes_->addItems({tr("SNPs"), tr("Genes")});
    nodes_->setMinimumContentsLength(6);
    extent_->addItem(tr("Significant sets"), significant_only);
    for (const int count : {10, 20, most_links}) {
        extent_->addItem(tr("The best %1 sets").arg(count), count);
    }
    extent_->setCurrentIndex(2);
    extent_->setMinimumContentsLength(13);
    plot_ = new PlotPanel(
        selection, "network", tr("Network of interactions"),
        make_row(
            {make_caption(tr("&Show"), extent_), extent_, make_caption(tr("&Nodes are"), nodes_), nodes_, {}},
            8));
    set_contents(make_column({plot_}));
    for (QComboBox* choice : {nodes_, extent_}) {
        connect(choice, &QComboBox::activated, this, &NetworkView::draw);
    }
    connect(&selection, &Selection::filters_changed, this, &NetworkView::draw);
}

bool NetworkView::has_contents() const {
    return study() && !leading_links(*study(), 1).empty();
}

QString NetworkView::why_empty() const {
    return tr(
        "There is no network yet. It is drawn from the findings, or else from the best pairs, of the study's "
        "newest data.");
}

void NetworkView::fill() {
    nodes_->setEnabled(false);
    draw();
}

void NetworkView::fill_from_index() {
    nodes_->setEnabled(index()->genes() != nullptr);
    nodes_->setToolTip(plain_tooltip(index()->why_no_genes()));
    if (nodes_->currentIndex() == 1) {
        nodes_->setCurrentIndex(nodes_->isEnabled() ? 1 : 0);
        draw();
    }
}

void NetworkView::draw() {
    if (!has_contents()) {
        return;
    }
    GeneNamer gene_of;
    if (nodes_->currentIndex() == 1 && index()) {
        gene_of = [genes = index()](const Locus& locus) { return genes->gene_at(locus.chrom, locus.pos); };
    }
    plot_->view().make_plot(study()->pairs.size(), [shown = study(), filters = selection_.filters(),
                                                    most = extent_->currentData().toInt(), gene_of] {
        return network_plot(chosen_links(shown, filters, most), position_unit(*shown), gene_of);
    });
}

}  // namespace interloci::ui
