#include "core/ranking/trainer_pool.h"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

#include "core/base/installation.h"

namespace interloci {
namespace {

Problem start_problem(const std::filesystem::path& trainer, std::error_code error) {
    const std::string cause = fmt::format("The trainer cannot be started ({}).", error.message());
    if (error == std::errc::not_enough_memory || error == std::errc::resource_unavailable_try_again ||
        error == std::errc::too_many_files_open) {
        return {ExitStatus::OutOfResources, trainer.string(), 0, cause, Message::tr("Use fewer --threads.")};
    }
    return {ExitStatus::Bug, trainer.string(), 0, cause,
            Message::tr("Build or install Interloci again, or rank with --method single-snp.")};
}

Problem death_problem(const std::filesystem::path& trainer, ProcessEnd end) {
    if (end.signal == SIGKILL) {
        return {ExitStatus::OutOfResources, trainer.string(), 0,
                Message::tr("The trainer was killed, most likely because memory ran out."),
                Message::tr("Use fewer --threads, or --scope chromosome, or a larger machine.")};
    }
    const std::string how = end.signal != 0
                                ? fmt::format("on signal {} ({})", end.signal, strsignal(end.signal))
                                : fmt::format("with status {}", end.status);
    return {ExitStatus::Bug, trainer.string(), 0,
            Message::tr("The trainer ended %1 before its model was trained.").arg(how),
            Message::tr("Check that LibTorch is installed, or rank with --method single-snp. If it happens "
                        "again, please report it.")};
}

}  // namespace

std::filesystem::path trainer_program() {
    return program_path("interloci-trainer");
}

TrainerPool::TrainerPool(const TrainingDevices& devices, const UnitRunner& runner,
                         std::filesystem::path program)
    : program_(std::move(program)), cancellation_(runner.cancellation()), trainers_(runner.worker_count()) {
    for (Trainer& trainer : trainers_) {
        trainer.device.processor = devices.processor;
    }
    if (devices.processor == Processor::Gpu) {
        assign_gpus(devices);
    }
}

void TrainerPool::announce(UnitRunner& runner) const {
    if (idle_gpus_ > 0) {
        runner.report(Notice{true, Message::tr("Training uses %1 of %2 GPUs, since each needs a thread. Give "
                                               "more --threads to use them all.")
                                       .arg(size(), size() + idle_gpus_)});
    }
}

ModelMetrics TrainerPool::train(const Cohort& cohort, std::span<const Index> snps,
                                const ModelSettings& settings, const EpochSink& on_epoch) {
    ModelMetrics metrics;
    converse([&](const Channel& channel, TrainingDevice device) {
        metrics = request_training(channel, cohort, snps, settings, device, on_epoch);
    });
    return metrics;
}

void TrainerPool::assign_gpus(const TrainingDevices& devices) {
    GpuSurvey survey;
    converse([&](const Channel& channel, TrainingDevice) { survey = request_gpu_survey(channel); });
    const std::vector<int> gpus = usable_gpus(devices, survey);
    idle_gpus_ = gpus.size() - std::min(gpus.size(), trainers_.size());
    const std::vector<TrainingDevice> places = spread_over_gpus(gpus, trainers_.size());
    trainers_.resize(places.size());
    for (std::size_t place = 0; place < places.size(); ++place) {
        trainers_[place].device = places[place];
    }
}

TrainerPool::Trainer& TrainerPool::acquire() {
    std::unique_lock lock(mutex_);
    const auto first_free = [&] { return std::ranges::find(trainers_, false, &Trainer::is_busy); };
    released_.wait(lock, [&] { return first_free() != trainers_.end(); });
    Trainer& trainer = *first_free();
    trainer.is_busy = true;
    return trainer;
}

void TrainerPool::release(Trainer& trainer) {
    const std::lock_guard lock(mutex_);
    trainer.is_busy = false;
    released_.notify_one();
}

void TrainerPool::start(Trainer& trainer) const {
    cancellation_.throw_if_requested();
    // Thread pools are sized as the libraries load, and their spin-waits ruin small models.
    const std::map<std::string, std::string> one_thread{
        {"OMP_NUM_THREADS", "1"}, {"OPENBLAS_NUM_THREADS", "1"}, {"MKL_NUM_THREADS", "1"}};
    try {
        trainer.process = std::make_unique<ChildProcess>(program_, one_thread, cancellation_);
    } catch (const std::system_error& error) {
        throw Error(start_problem(program_, error.code()));
    }
}

void TrainerPool::converse(const std::function<void(const Channel&, TrainingDevice)>& talk) {
    Trainer& trainer = acquire();
    try {
        if (!trainer.process) {
            start(trainer);
        }
        try {
            talk(trainer.process->channel(), trainer.device);
        } catch (const ChannelClosed&) {
            throw Error(death_problem(program_, trainer.process->wait()));
        }
    } catch (...) {
        trainer.process.reset();
        release(trainer);
        throw;
    }
    release(trainer);
}

}  // namespace interloci
