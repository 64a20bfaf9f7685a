#include "core/kernels/device.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/error.h"
#include "core/base/memory_limit.h"
#include "core/base/text.h"
#include "core/kernels/gpu/gpu_pool.h"

namespace interloci {

std::vector<const KernelSet*> usable_kernels() {
    std::vector<const KernelSet*> usable;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq")) {
        usable.push_back(&avx512_kernels);
    }
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        usable.push_back(&avx2_kernels);
    }
#endif
    usable.push_back(&portable_kernels);
    return usable;
}

const ByteKernels* byte_kernels_of(const KernelSet& kernels) {
#if defined(__x86_64__)
    if (&kernels == &avx512_kernels && !__builtin_cpu_supports("avx512vnni")) {
        return nullptr;
    }
#endif
    return kernels.bytes;
}

std::optional<DeviceChoice> parse_device(std::string_view device) {
    constexpr std::array families{"auto", "portable", "avx2", "avx512", "hip", "hip-host"};
    constexpr int highest_number = 9999;
    const std::size_t colon = device.find(':');
    DeviceChoice choice{to_lower(device.substr(0, colon)), {}};
    if (std::ranges::count(families, choice.family) == 0) {
        return std::nullopt;
    }
    if (colon == std::string_view::npos) {
        return choice;
    }
    for (const std::string_view text : split(device.substr(colon + 1), ',')) {
        const std::int64_t number = parse_integer(text).value_or(-1);
        if (!choice.names_gpus() || number < 0 || number > highest_number ||
            std::ranges::count(choice.numbers, number) > 0) {
            return std::nullopt;
        }
        choice.numbers.push_back(static_cast<int>(number));
    }
    return choice;
}

const KernelSet& choose_kernels(std::string_view device) {
    std::vector<std::string> names{"auto"};
    for (const KernelSet* kernels : usable_kernels()) {
        if (device == "auto" || device.starts_with("hip") || device == kernels->name) {
            return *kernels;
        }
        names.emplace_back(kernels->name);
    }
    throw UsageError(Message::tr("This machine's processor cannot run --device %1.").arg(device),
                     Message::tr("Give one of %1.").arg(join(names, ", ")));
}

std::vector<GpuIdentity> named_gpus(const DeviceChoice& choice) {
    const GpuInventory survey = choice.family == "hip" ? survey_gpus() : survey_emulated_gpus();
    const Message remedy =
        Message::tr("Give a device that `interloci devices` lists, or leave --device out.");
    if (survey.usable.empty()) {
        throw UsageError(Message::tr("--device %1 finds no GPU. %2")
                             .arg(choice.family, Message::sentences(survey.obstacles)),
                         remedy);
    }
    std::vector<GpuIdentity> named;
    for (const int number : choice.numbers) {
        const std::string name = fmt::format("{}:{}", choice.family, number);
        const auto found = std::ranges::find(survey.usable, name, &GpuIdentity::name);
        if (found == survey.usable.end()) {
            throw UsageError(Message::tr("This machine has no usable GPU %1.").arg(name), remedy);
        }
        named.push_back(*found);
    }
    return named.empty() ? survey.usable : named;
}

std::shared_ptr<GpuPool> choose_gpus(std::string_view device) {
    const DeviceChoice choice = parse_device(device).value();
    if (choice.names_gpus()) {
        return std::make_shared<GpuPool>(named_gpus(choice));
    }
    return choice.family == "auto" ? std::make_shared<GpuPool>() : nullptr;
}

DeviceList list_devices() {
    DeviceList list;
    const std::vector<const KernelSet*> usable = usable_kernels();
    for (const KernelSet* kernels : usable) {
        list.usable.push_back(fmt::format("{}\tCPU, {} SNPs at a time{}", kernels->name, kernels->lanes,
                                          kernels == usable.front() ? "; chosen by auto" : ""));
    }
    for (const std::string_view name : {"avx512", "avx2"}) {
        if (std::ranges::count(usable, name, &KernelSet::name) == 0) {
            list.obstacles.push_back(fmt::format("{}: the processor lacks its instructions.", name));
        }
    }
    const GpuInventory gpus = survey_gpus();
    for (const GpuIdentity& gpu : gpus.usable) {
        list.usable.push_back(fmt::format("{}\tGPU, {}, {}; chosen by auto for long searches", gpu.name,
                                          gpu.facts.model,
                                          readable_bytes(static_cast<double>(gpu.facts.memory_bytes))));
    }
    const GpuInventory host = survey_emulated_gpus();
    if (!host.usable.empty()) {
        list.usable.emplace_back(
            "hip-host\tThe GPU kernels' own source on the CPU; slow, and meant for tests");
    }
    for (const GpuInventory* survey : {&gpus, &host}) {
        for (const Message& obstacle : survey->obstacles) {
            list.obstacles.push_back(obstacle.english());
        }
    }
    return list;
}

}  // namespace interloci
