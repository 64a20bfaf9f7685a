#pragma once

#include <condition_variable>
#include <filesystem>
#include <memory>
#include <mutex>
#include <vector>

#include "core/ranking/trainer_protocol.h"
#include "core/ranking/training_devices.h"
#include "core/work/work_units.h"

namespace interloci {

/// The installed interloci-trainer.
std::filesystem::path trainer_program();

/// Single-threaded trainer processes: at most one a worker, and a few a GPU. LibTorch is slow to load, so
/// each starts when it is first needed and then serves many models. None outlives the pool.
class TrainerPool {
public:
    /// Throws UsageError if the trainer cannot use the devices.
    TrainerPool(const TrainingDevices& devices, const UnitRunner& runner,
                std::filesystem::path program = trainer_program());

    /// How many models can train at one time.
    std::size_t size() const { return trainers_.size(); }

    /// Warns if there are more GPUs than threads to feed them.
    void announce(UnitRunner& runner) const;

    /// Trains a model on the data, as soon as a trainer is free. Threads may call it concurrently.
    /// Throws the trainer's Error, or one that says how the trainer died.
    ModelMetrics train(const TrainingData& data, const ModelSettings& settings, const EpochSink& on_epoch);
    /// The same for the second stage. The pool chooses the request's device.
    void train_sets(SetTrainingRequest request, const SetEpochSink& on_epoch);

    /// Ends all processes but one, which frees their memory. No model may be training.
    void keep_one();

private:
    struct Trainer {
        TrainingDevice device{};
        std::unique_ptr<ChildProcess> process{};
        bool is_busy = false;
    };

    void assign_gpus(const TrainingDevices& devices);
    Trainer& acquire();
    void release(Trainer& trainer);
    void start(Trainer& trainer) const;
    /// Calls `talk` with a free trainer, and ends that trainer if anything goes wrong.
    void converse(const std::function<void(const Channel&, TrainingDevice)>& talk);

    std::filesystem::path program_;
    const Cancellation& cancellation_;
    std::vector<Trainer> trainers_;
    std::size_t idle_gpus_ = 0;
    std::mutex mutex_;
    std::condition_variable released_;
};

}  // namespace interloci
