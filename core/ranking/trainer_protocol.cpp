#include "core/ranking/trainer_protocol.h"

#include <cstdint>
#include <string>
#include <utility>

#include "core/base/packing.h"
#include "core/genotype/packed_rows.h"
#include "core/ranking/validation.h"

namespace interloci {
namespace {

/// Raise it with every change to the messages.
constexpr std::uint64_t protocol_version = 5;

enum class Request : std::uint8_t { Training, SetTraining, Gpus };
enum class Reply : std::uint8_t { Epoch, Result, Failure };

using Sender = Packer<const Channel>;
using Receiver = Unpacker<const Channel>;

void transfer(const auto& carry, TrainingEpoch& epoch) {
    carry(epoch.epoch);
    carry(epoch.train_loss);
    carry(epoch.test_loss);
    carry(epoch.test_score);
}

void transfer(const auto& carry, ModelMetrics& metrics) {
    carry(metrics);
}

void transfer(const auto& carry, std::vector<LearnedSet>& sets) {
    carry(sets);
}

void transfer(const auto& carry, GpuSurvey& survey) {
    carry(survey);
}

void transfer(const auto& carry, Problem& problem) {
    carry(problem.status);
    carry(problem.cause);
    carry(problem.remedy);
}

void send_reply(const Channel& channel, Reply kind, auto message) {
    const Sender send{channel};
    send(kind);
    transfer(send, message);
}

template <class Body>
Body receive_reply(const Channel& channel) {
    Body message;
    transfer(Receiver{channel}, message);
    return message;
}

/// After `reply`, which is the last of a request.
template <class Body>
Body receive_result(const Channel& channel, Reply reply) {
    if (reply == Reply::Failure) {
        throw Error(receive_reply<Problem>(channel));
    }
    return receive_reply<Body>(channel);
}

void begin_request(const Channel& channel, Request request) {
    if (Receiver{channel}.next<std::uint64_t>() != protocol_version) {
        throw Error({ExitStatus::Bug, "", 0,
                     Message::tr("The trainer belongs to another version of Interloci."),
                     Message::tr("Build or install Interloci again.")});
    }
    Sender{channel}(request);
}

void send_request(const Channel& channel, const TrainingData& data, const ModelSettings& settings,
                  TrainingDevice device) {
    const Cohort& cohort = data.cohort;
    const std::vector<Index> samples = data.samples.empty()
                                           ? first_indices(cohort.trait.values.size())
                                           : std::vector(data.samples.begin(), data.samples.end());
    const std::vector<Covariate> covariates = cohort.covariates_with(data.background);
    const Sender send{channel};
    send(settings);
    send(device);
    send(cohort.trait.kind);
    send(values_at(cohort.trait.values, samples));
    send(covariates.size());
    for (const Covariate& covariate : covariates) {
        send(values_at(covariate.values, samples));
    }
    send(data.snps.size());
    const SampleSelection selection(samples);
    GenotypeMatrix calls(1, samples.size());
    for (const Index snp : data.snps) {
        selection.copy(cohort.genotypes.row(snp), calls.row(0));
        channel.write(std::as_bytes(calls.row(0)));
    }
}

TrainingRequest receive_request(const Channel& channel) {
    const Receiver receive{channel};
    TrainingRequest request;
    receive(request.settings);
    receive(request.device);
    receive(request.kind);
    receive(request.trait);
    request.covariates.resize(receive.next<std::size_t>());
    for (Covariate& covariate : request.covariates) {
        receive(covariate.values);
    }
    request.genotypes = GenotypeMatrix(receive.next<std::size_t>(), request.trait.size());
    for (std::size_t snp = 0; snp < request.genotypes.snp_count(); ++snp) {
        channel.read(std::as_writable_bytes(request.genotypes.row(snp)));
    }
    return request;
}

}  // namespace

ModelMetrics request_training(const Channel& channel, const TrainingData& data, const ModelSettings& settings,
                              TrainingDevice device, const EpochSink& on_epoch) {
    const Receiver receive{channel};
    begin_request(channel, Request::Training);
    try {
        send_request(channel, data, settings, device);
    } catch (const ChannelClosed&) {
        // A trainer with no room for the genotypes says so before it goes.
        if (receive.next<Reply>() == Reply::Failure) {
            throw Error(receive_reply<Problem>(channel));
        }
        throw;
    }
    auto reply = receive.next<Reply>();
    for (; reply == Reply::Epoch; reply = receive.next<Reply>()) {
        auto epoch = receive_reply<TrainingEpoch>(channel);
        on_epoch(std::move(epoch), receive.next<AttentionSnapshot>());
    }
    return receive_result<ModelMetrics>(channel, reply);
}

void request_set_training(const Channel& channel, const SetTrainingRequest& request,
                          const SetEpochSink& on_epoch) {
    begin_request(channel, Request::SetTraining);
    Sender{channel}(request);
    for (int epoch = 0; epoch < request.epochs; ++epoch) {
        on_epoch(receive_result<std::vector<LearnedSet>>(channel, Receiver{channel}.next<Reply>()));
    }
}

GpuSurvey request_gpu_survey(const Channel& channel) {
    begin_request(channel, Request::Gpus);
    return receive_result<GpuSurvey>(channel, Receiver{channel}.next<Reply>());
}

bool serve_training(const Channel& channel, const TrainerServices& services) {
    Sender{channel}(protocol_version);
    try {
        const auto request = Receiver{channel}.next<Request>();
        if (request == Request::SetTraining) {
            services.train_sets(Receiver{channel}.next<SetTrainingRequest>(),
                                [&](const auto& sets) { send_reply(channel, Reply::Result, sets); });
            return true;
        }
        if (request == Request::Gpus) {
            send_reply(channel, Reply::Result, services.survey_gpus());
            return true;
        }
        const EpochSink on_epoch = [&](TrainingEpoch epoch, const AttentionSnapshot& snapshot) {
            send_reply(channel, Reply::Epoch, std::move(epoch));
            Sender{channel}(snapshot);
        };
        send_reply(channel, Reply::Result, services.train(receive_request(channel), on_epoch));
        return true;
    } catch (const std::exception& exception) {
        send_reply(channel, Reply::Failure, describe(exception));
        return false;
    }
}

}  // namespace interloci
