#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "core/ranking/ranking.h"

// The tables of the transformer's second stage.
namespace interloci {

inline constexpr std::string_view attention_map_table = "attention_map.tsv";
inline constexpr std::string_view attention_set_table = "attention_sets.tsv";
inline constexpr std::string_view prediction_table = "prediction.tsv";

void write_second_stage_tables(const std::filesystem::path& folder, const LearnedInteractions& learned);

/// Nothing if the ranking in `folder` had no second stage.
std::optional<LearnedInteractions> read_second_stage_tables(const std::filesystem::path& folder);

}  // namespace interloci
