#include "core/ranking/trainer_pool.h"

#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <optional>
#include <system_error>
#include <utility>

#include "core/base/installation.h"
#include "core/base/memory_limit.h"

namespace interloci {
namespace {

Problem start_problem(const std::filesystem::path& trainer, std::error_code error) {
    const Message cause = Message::tr("The trainer cannot be started (%1).").arg(error.message());
    if (error == std::errc::not_enough_memory || error == std::errc::resource_unavailable_try_again ||
        error == std::errc::too_many_files_open) {
        return {ExitStatus::OutOfResources, trainer.string(), 0, cause, Message::tr("Use fewer --threads.")};
    }
    return {ExitStatus::Bug, trainer.string(), 0, cause,
            Message::tr("Build or install Interloci again, or rank with --method single-snp.")};
}

/// The lower of `ulimit -v` and `ulimit -d`, if either is set. Some schedulers limit a job's memory that way.
std::optional<double> address_space_limit() {
    rlimit space{};
    rlimit data{};
    getrlimit(RLIMIT_AS, &space);
    getrlimit(RLIMIT_DATA, &data);
    const rlim_t lowest = std::min(space.rlim_cur, data.rlim_cur);
    return lowest == RLIM_INFINITY ? std::nullopt : std::optional(static_cast<double>(lowest));
}

/// Only a crash or an exit of its own can be the trainer's fault. Any other signal was sent to it.
Problem death_problem(const std::filesystem::path& trainer, ProcessEnd end) {
    constexpr std::array crashes{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS};
    if (end.signal == SIGKILL) {
        return {ExitStatus::OutOfResources, trainer.string(), 0,
                Message::tr("The trainer was killed, most likely because memory ran out."),
                Message::tr("Use fewer --threads, or --scope chromosome, or a larger machine.")};
    }
    if (end.signal != 0 && std::ranges::count(crashes, end.signal) == 0) {
        return {ExitStatus::OutOfResources, trainer.string(), 0,
                Message::tr("The trainer was killed by signal %1 (%2), which a user, a scheduler or a limit "
                            "on resources sent.")
                    .arg(end.signal, strsignal(end.signal)),
                Message::tr(
                    "Check the job's limits on time and memory, and go on with: interloci resume STUDY.")};
    }
    const Message cause =
        end.signal != 0
            ? Message::tr("The trainer ended on signal %1 (%2) before its model was trained.")
                  .arg(end.signal, strsignal(end.signal))
            : Message::tr("The trainer ended with status %1 before its model was trained.").arg(end.status);
    // Under such a limit LibTorch fails as it loads, before the trainer can explain.
    if (const std::optional<double> limit = address_space_limit()) {
        return {ExitStatus::OutOfResources, trainer.string(), 0, cause,
                Message::tr("It may need more than the %1 of memory that ulimit allows. Raise that limit, or "
                            "rank with --method single-snp.")
                    .arg(readable_bytes(*limit))};
    }
    return {ExitStatus::Bug, trainer.string(), 0, cause,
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

ModelMetrics TrainerPool::train(const TrainingData& data, const ModelSettings& settings,
                                const EpochSink& on_epoch) {
    ModelMetrics metrics;
    converse([&](const Channel& channel, TrainingDevice device) {
        metrics = request_training(channel, data, settings, device, on_epoch);
    });
    return metrics;
}

void TrainerPool::train_sets(SetTrainingRequest request, const SetEpochSink& on_epoch) {
    converse([&](const Channel& channel, TrainingDevice device) {
        request.device = device;
        request_set_training(channel, request, on_epoch);
    });
}

void TrainerPool::keep_one() {
    trainers_.resize(1);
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
