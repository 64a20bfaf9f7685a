#include "core/pairs/byte_layers.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/kernels/device.h"

namespace interloci {

ByteLayers::ByteLayers(const ScreenPlan& plan, const CarrierPlanes& planes, const KernelSet& kernels)
    : planes_(planes),
      kernels_(byte_kernels_of(kernels)),
      samples_(static_cast<std::uint32_t>(plan.layers.front().weights.size())),
      numbers_(plan.layers.size(), none) {
    for (const ScreenGroup& group : plan.groups) {
        for (const ScreenedTrait& trait : group.traits) {
            add(plan, trait.layer);
        }
    }
}

void ByteLayers::add(const ScreenPlan& plan, std::size_t layer) {
    const auto& [weights, unit, is_for_bytes] = plan.layers[layer];
    if (is_for_bytes && kernels_ != nullptr) {
        numbers_[layer] = layers_.size();
        layers_.push_back(
            {{weights.begin(), weights.end()}, std::reduce(weights.begin(), weights.end()), unit});
        layers_.back().weights.push_back(0);
    }
}

void ByteLayers::list_samples(const CallBytes& calls, Anchor& anchor) const {
    constexpr std::array<std::uint8_t, plane_count> order{2, 1, missing_call};
    anchor.samples.resize(samples_ + 4 * plane_count);
    std::size_t length = 0;
    for (std::size_t run = 0; run < order.size(); ++run) {
        for (std::uint32_t sample = 0; sample < samples_; ++sample) {
            anchor.samples[length] = sample;
            length += calls.data()[sample] == order[run] ? 1 : 0;
        }
        while (length % 4 != 0) {
            anchor.samples[length++] = samples_;
        }
        anchor.end_quads[run] = length / 4;
    }
}

void ByteLayers::prepare(const CallBytes& calls, Anchor& anchor) const {
    if (layers_.empty()) {
        return;
    }
    list_samples(calls, anchor);
    const std::size_t quads = anchor.end_quads.back();
    anchor.weights.resize(quads * layers_.size());
    anchor.totals.resize(layers_.size());
    for (std::size_t number = 0; number < layers_.size(); ++number) {
        const std::size_t first = number / layers_per_product * layers_per_product;
        const std::size_t stride = std::min(layers_per_product, layers_.size() - first);
        const std::int8_t* weights = layers_[number].weights.data();
        const std::uint32_t* samples = anchor.samples.data();
        std::array<std::int32_t, plane_count> by_run{};
        for (std::size_t run = 0, quad = 0; run < plane_count; ++run) {
            std::int32_t total = 0;
            for (; quad < anchor.end_quads[run]; ++quad, samples += 4) {
                const std::array four{weights[samples[0]], weights[samples[1]], weights[samples[2]],
                                      weights[samples[3]]};
                anchor.weights[first * quads + quad * stride + number - first] =
                    std::bit_cast<std::int32_t>(four);
                total += four[0] + four[1] + four[2] + four[3];
            }
            by_run[run] = total;
        }
        const std::int32_t folded = 2 * by_run[0] + by_run[1];
        anchor.totals[number] = {layers_[number].total - folded - by_run[2], folded, 0, by_run[2]};
    }
}

void ByteLayers::pack(const Anchor& anchor, std::size_t block, Workspace& workspace) const {
    if (layers_.empty()) {
        return;
    }
    const std::size_t quads = anchor.end_quads.back();
    workspace.packed.resize(std::max(workspace.packed.size(), quads * packed_vectors * planes_.lanes() / 32));
    // The sums of call 2 are never written, and stay 0.
    workspace.cross.resize(layers_per_product * plane_count * plane_count * planes_.lanes());
    workspace.block = block;
    workspace.batch = none;
    kernels_->pack({planes_.rows(block), anchor.samples.data(), quads, workspace.packed.data()});
}

LayerSums ByteLayers::sums(const Anchor& anchor, std::size_t layer, Workspace& workspace) const {
    const std::size_t number = numbers_[layer];
    const std::size_t row = plane_count * planes_.lanes();
    if (const std::size_t batch = number / layers_per_product; batch != workspace.batch) {
        const std::size_t first = batch * layers_per_product;
        const auto [end_twos, end_ones, quads] = anchor.end_quads;
        ProductJob job{.packed = workspace.packed.data(),
                       .quads = quads,
                       .first_quad = 0,
                       .end_doubled_quad = end_twos,
                       .end_quad = end_ones,
                       .weights = anchor.weights.data() + first * quads,
                       .layers = std::min(layers_per_product, layers_.size() - first),
                       .has_missing = planes_.has_missing(workspace.block),
                       .sums = workspace.cross.data(),
                       .layer_stride = plane_count * row};
        kernels_->multiply(job);
        job.first_quad = end_ones;
        job.end_quad = quads;
        job.sums += 2 * row;
        kernels_->multiply(job);
        workspace.batch = batch;
    }
    return {&workspace.cross[number % layers_per_product * plane_count * row], nullptr,
            anchor.totals[number].data(), layers_[number].unit};
}

}  // namespace interloci
