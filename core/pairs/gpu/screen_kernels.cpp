#include "core/pairs/gpu/screen_kernels.h"

namespace interloci {
namespace {

using std::uint32_t;

enum Constant { Fields, TermRows, Traits };

hip::ScreenKind kind_of(const ScreenGroup& group) {
    switch (group.kind) {
        case ScreenGroup::Kind::Table:
            return hip::ScreenKind::Table;
        case ScreenGroup::Kind::Linear:
            return hip::ScreenKind::Linear;
        case ScreenGroup::Kind::Logistic:
            break;
    }
    return hip::ScreenKind::Logistic;
}

}  // namespace

ScreenKernels::ScreenKernels(const PairPass& pass)
    : pass_(pass),
      layers_(pass.plan()->layers),
      plan_(pass.genotypes(), pass.space().snps, std::move(layers_.runs), 0),
      term_rows_(plan_.snps.size()) {
    for (const ScreenGroup& group : pass.plan()->groups) {
        group_terms_.push_back(add_terms(group.terms));
        for (const ScreenedTrait& trait : group.traits) {
            traits_.push_back({static_cast<uint32_t>(trait.model), static_cast<uint32_t>(trait.layer),
                               trait.constants, add_terms(trait.terms)});
        }
    }
}

hip::TermRows ScreenKernels::add_terms(const SnpTermTable& terms) {
    hip::TermRows rows{};
    for (std::size_t term = 0; term < terms.rows.size(); ++term) {
        if (const std::vector<float>& row = terms.rows[term]; !row.empty()) {
            rows.of[term] = static_cast<uint32_t>(term_rows_.size() / plan_.snps.size());
            term_rows_.insert(term_rows_.end(), row.begin(), row.begin() + std::ssize(plan_.snps));
        }
    }
    return rows;
}

std::vector<std::span<const std::byte>> ScreenKernels::constants() const {
    return {bytes_of(layers_.fields), bytes_of(term_rows_), bytes_of(traits_)};
}

std::size_t ScreenKernels::scratch_bytes(const GpuBlock& block) const {
    return block.area() * plan_.weights.layers() * 9 * sizeof(std::int32_t);
}

uint32_t ScreenKernels::nominees_a_pair() const {
    return static_cast<uint32_t>(pass_.model_count() * pass_.settings().codings.size());
}

void ScreenKernels::launch(const ArrangedBlock& arranged) const {
    const hip::TileJob& tile = arranged.tile;
    auto* tables = as_array<std::int32_t>(arranged.scratch);
    arranged.queue.launch(hip::Kernel::Tables, tile_grid(tile, 1), hip::TablesJob{tile, tables});

    const std::span<const ScreenRequest> requests = pass_.requests(arranged.worker);
    hip::ScreeningJob job{};
    job.tables = tables;
    job.rows = tile.rows;
    job.columns = tile.columns;
    job.first_partner = static_cast<uint32_t>(pass_.space().first_partner);
    job.places = static_cast<uint32_t>(plan_.snps.size());
    job.counted_layers = plan_.weights.layers();
    job.fields = as_array<hip::LayerField>(arranged.constants[Fields].get());
    job.term_rows = as_array<float>(arranged.constants[TermRows].get());
    job.nominations = arranged.nominations;
    job.requests = static_cast<uint32_t>(requests.size());
    job.traits = as_array<hip::TraitScreen>(arranged.constants[Traits].get());
    for (std::size_t place = 0; place < group_terms_.size(); ++place, job.traits += job.trait_count) {
        const ScreenGroup& group = pass_.plan()->groups[place];
        job.kind = kind_of(group);
        job.first_layer = static_cast<uint32_t>(group.first_layer);
        job.terms = group_terms_[place];
        job.trait_count = static_cast<uint32_t>(group.traits.size());
        for (job.request = 0; job.request < job.requests; ++job.request) {
            const ScreenRequest& request = requests[job.request];
            job.thresholds = request.of(job.kind == hip::ScreenKind::Linear ? RegressionModel::Linear
                                                                            : RegressionModel::Logistic);
            arranged.queue.launch(
                request.coding == Coding::Additive ? hip::Kernel::AdditiveScreen
                                                   : hip::Kernel::GenotypicScreen,
                {hip::parts_of(tile.columns.count, hip::patch_columns), tile.rows.groups, hip::patch_pairs},
                job);
        }
    }
}

}  // namespace interloci
