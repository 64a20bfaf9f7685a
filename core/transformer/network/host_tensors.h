#pragma once

#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>

#include <cstdint>
#include <vector>

#include "core/ranking/model_settings.h"
#include "core/transformer/tokens/token_matrix.h"

// Copies between the host's vectors and the tensors of any device.
namespace interloci {

inline at::Device device_of(TrainingDevice device) {
    return device.processor == Processor::Gpu
               ? at::Device(at::kCUDA, static_cast<c10::DeviceIndex>(device.gpu))
               : at::Device(at::kCPU);
}

template <class Number>
at::Tensor tensor_of(std::vector<Number> values, at::IntArrayRef shape, at::Device device) {
    const at::Tensor view = at::from_blob(values.data(), shape, c10::CppTypeToScalarType<Number>::value);
    return view.to(device, view.scalar_type(), /*non_blocking=*/false, /*copy=*/true);
}

template <class Number>
at::Tensor index_tensor(const std::vector<Number>& indices, at::Device device) {
    return tensor_of<std::int64_t>({indices.begin(), indices.end()},
                                   {static_cast<std::int64_t>(indices.size())}, device);
}

inline std::vector<float> values_of(const at::Tensor& tensor) {
    const at::Tensor dense = tensor.detach().cpu().contiguous();
    return {dense.data_ptr<float>(), dense.data_ptr<float>() + dense.numel()};
}

/// The codings of a token matrix. Each is genotypes × slots.
struct CodingTensors {
    CodingTensors(const TokenMatrix& tokens, at::Device device) {
        std::vector<float> values;
        for (std::size_t call = 0; call < genotype_count; ++call) {
            for (const SnpCoding& coding : tokens.codings) {
                values.insert(values.end(),
                              {coding.frequency[call], coding.contrasts[0][call], coding.contrasts[1][call]});
            }
        }
        const auto slots = static_cast<std::int64_t>(tokens.codings.size());
        const at::Tensor all = tensor_of(values, {genotype_count, slots, 3}, device);
        frequencies = all.select(2, 0).contiguous();
        additive = all.select(2, 1).contiguous();
        dominance = all.select(2, 2).contiguous();
    }

    at::Tensor frequencies;
    at::Tensor additive;
    at::Tensor dominance;
};

/// Partitions × items: 1 where the item lies in the partition. A product with it sums by partition, and
/// unlike index_add it does so in the same order every time on a GPU.
inline at::Tensor partition_indicators(const std::vector<int>& partitions, std::size_t partition_count,
                                       at::Device device) {
    std::vector<float> values(partition_count * partitions.size());
    for (std::size_t item = 0; item < partitions.size(); ++item) {
        values[partitions[item] * partitions.size() + item] = 1;
    }
    return tensor_of(
        values, {static_cast<std::int64_t>(partition_count), static_cast<std::int64_t>(partitions.size())},
        device);
}

}  // namespace interloci
