#include "core/study/manifest.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "core/base/atomic_file.h"
#include "core/base/checksum.h"
#include "core/base/error.h"
#include "core/base/input_file.h"
#include "core/base/message_json.h"
#include "core/cluster/checkpoint_files.h"

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(json& out, const std::optional<T>& value) { out = value ? json(*value) : json(); }
    static void from_json(const json& in, std::optional<T>& value) {
        value = in.is_null() ? std::nullopt : std::optional(in.get<T>());
    }
};

template <>
struct nlohmann::adl_serializer<interloci::Message> {
    static void to_json(json& out, const interloci::Message& value) { out = value.english(); }
    static void from_json(const json& in, interloci::Message& value) {
        value = interloci::Message::verbatim(in.get<std::string>());
    }
};

namespace interloci {

// The field names below are the file format: renaming a member needs a new format version and a migration.
// A field that an earlier release did not write keeps its default.
NLOHMANN_JSON_SERIALIZE_ENUM(TraitKind, {{TraitKind::Quantitative, "quantitative"},
                                         {TraitKind::CaseControl, "case-control"}})
NLOHMANN_JSON_SERIALIZE_ENUM(RunState, {{RunState::Unfinished, "unfinished"},
                                        {RunState::Finished, "finished"},
                                        {RunState::Interrupted, "interrupted"},
                                        {RunState::Failed, "failed"}})
NLOHMANN_JSON_SERIALIZE_ENUM(PositionUnit, {{PositionUnit::BasePairs, "base-pairs"},
                                            {PositionUnit::Centimorgans, "centimorgans"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(InputRecord, path, bytes, checksum)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ChromosomeSummary, name, snps, last_position)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ChromosomeSet, autosomes, is_haploid, aliases)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(DataSummary, title, credit, build, trait, trait_kind,
                                                trait_coding, samples, cases, snps, chromosomes, inflation,
                                                fingerprint, covariates, chromosome_set, position_unit,
                                                filter_notes, adjustment, heritability, strong_loci,
                                                dominance, family_weight, ancestry_components, exposures,
                                                dosage_snps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(PairSearch, model, coding, device, tests, p_max, reported,
                                                failed, seconds, not_converged, inflation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(OrderSearch, order, score, shortlist, sets_searched,
                                                sets_possible, seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TestFamily, order, sets, p_threshold, effective_sets, family,
                                                share)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TraitStudy, trait, folder, has_cases, samples)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(EvidenceSummary, heritability, mixed_inflation,
                                                has_sparse_relationships, held_out_samples, held_out_cases,
                                                held_out_tests, permutations, suspect_samples, trait_studies,
                                                traits, leads)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ReplicationSummary, discovery_run, title, samples, tests,
                                                inflation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(MarginalSummary, tests, partners, has_thinned_partners,
                                                has_listed_partners, is_logistic, related_pairs, threshold,
                                                inflation, has_own_background)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(GeneSummary, genes, snps, has_network, gene_pairs,
                                                linked_pairs, mhc_genes, thinned_groups, sets,
                                                has_shipped_sets, tests_within_sets, tests_between_sets,
                                                inflation)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ExposureSummary, name, levels, is_logistic, is_polygenic,
                                                tests, inflation, added_terms, snp_products)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(MetaSummary::Cohort, name, samples, cases)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(MetaSummary, cohorts, has_odds_ratios)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(RunRecord, id, command, arguments, options, version, started,
                                                seconds, state, inputs, data, warnings, pair_search,
                                                order_searches, corrections, interaction_inflation, evidence,
                                                replication, directory, job, tables, exposure, meta, marginal,
                                                genes)

namespace {

using Json = nlohmann::json;

constexpr std::string_view format_name = "interloci-study";

Message damage_remedy() {
    return Message::tr("Restore it from a backup. The tables beside it can still be read as text.");
}

/// Every message of a run, which may be const.
void for_each_message(auto& run, const auto& visit) {
    visit(run.data.credit);
    visit(run.data.trait_coding);
    visit(run.data.adjustment);
    std::ranges::for_each(run.data.filter_notes, visit);
    std::ranges::for_each(run.warnings, visit);
}

/// Messages are saved as English text, and `messages` maps each text to its template and arguments.
Json encode_run(const RunRecord& run) {
    Json json = run;
    for_each_message(run, [&](const Message& message) {
        if (message.kind != Message::Kind::Verbatim) {
            json["messages"][message.english()] = Json(message_to_json(message));
        }
    });
    return json;
}

RunRecord decode_run(const Json& json) {
    RunRecord run = json;
    const Json templates = json.value("messages", Json::object());
    for_each_message(run, [&](Message& message) {
        if (const auto found = templates.find(message.text); found != templates.end()) {
            message = message_from_json(nlohmann::ordered_json(*found));
        }
    });
    // Release 0.1 gave the unit only in the credit of the one example that is in centimorgans.
    if (!json.contains("/data/position_unit"_json_pointer) && !run.options.contains("update-map") &&
        run.data.credit.text.find("centimorgans") != std::string::npos) {
        run.data.position_unit = PositionUnit::Centimorgans;
    }
    return run;
}

Manifest decode(const Json& json, const std::filesystem::path& path) {
    if (json.at("format").get<std::string>() != format_name) {
        throw InputError(path, Message::tr("This file was not written by Interloci."),
                         Message::tr("Choose another folder."));
    }
    if (const int version = json.at("format_version"); version > Manifest::format_version) {
        throw InputError(path,
                         Message::tr("The study has format %1, and this release reads formats up to %2.")
                             .arg(version, Manifest::format_version),
                         Message::tr("Open it with a newer release of Interloci."));
    }
    Manifest manifest;
    std::ranges::transform(json.at("runs"), std::back_inserter(manifest.runs), decode_run);
    for (const auto& [name, id] : json.at("steps").get<std::map<std::string, int>>()) {
        if (std::ranges::find(manifest.runs, id, &RunRecord::id) == manifest.runs.end()) {
            throw InputError(path,
                             Message::tr("The step '%1' names run %2, which is not listed.").arg(name, id),
                             damage_remedy());
        }
        manifest.run_ids[Step(name)] = id;
    }
    return manifest;
}

}  // namespace

std::filesystem::path manifest_path(const std::filesystem::path& study) {
    return study / "study.json";
}

std::filesystem::path run_folder(const std::filesystem::path& study, int run_id) {
    return study / "runs" / fmt::format("{:04}", run_id);
}

std::filesystem::path tables_folder(const std::filesystem::path& study, int run_id) {
    const std::filesystem::path own = run_folder(study, run_id);
    return std::filesystem::exists(own) ? own : study;
}

std::filesystem::path checked_table(const std::filesystem::path& study, const RunRecord& run,
                                    std::string_view name) {
    std::filesystem::path table = tables_folder(study, run.id) / name;
    const auto recorded = run.tables.find(std::string(name));
    if (recorded != run.tables.end() && std::filesystem::exists(table) &&
        file_checksum(table) != recorded->second) {
        throw InputError(
            table,
            Message::tr(
                "This table has been cut short or changed: its checksum is not the one that run %1 saved.")
                .arg(run.id),
            Message::tr("Put back an unchanged copy, or run that step again."));
    }
    return table;
}

Manifest read_manifest(const std::filesystem::path& study) {
    const std::filesystem::path path = manifest_path(study);
    if (!std::filesystem::exists(path) && !checkpoint_files(study).empty()) {
        throw InputError(study, Message::tr("This folder holds shards that have not been merged."),
                         Message::tr("Once all have ended, run: interloci merge STUDY."));
    }
    if (!std::filesystem::exists(path)) {
        throw InputError(study, Message::tr("This is not a study: there is no study.json in it."),
                         Message::tr("Name the folder that an analysis wrote (its --out)."));
    }
    try {
        return decode(Json::parse(read_file(path)), path);
    } catch (const Json::exception& error) {
        const std::string_view detail = error.what();
        throw InputError(path,
                         Message::tr("The file is damaged (%1).").arg(detail.substr(detail.find("] ") + 2)),
                         damage_remedy());
    }
}

void write_manifest(const std::filesystem::path& study, const Manifest& manifest) {
    Json steps = Json::object();
    for (const auto& [step, id] : manifest.run_ids) {
        steps[step.name()] = id;
    }
    Json runs = Json::array();
    std::ranges::transform(manifest.runs, std::back_inserter(runs), encode_run);
    const Json json{{"format", format_name},
                    {"format_version", Manifest::format_version},
                    {"steps", steps},
                    {"runs", runs}};
    write_file_atomically(manifest_path(study),
                          json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace interloci
