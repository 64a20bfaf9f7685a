#pragma once

#include <ATen/TensorOperators.h>
#include <ATen/core/Tensor.h>
#include <ATen/core/grad_mode.h>

#include <cmath>
#include <utility>
#include <vector>

namespace interloci {

/// Owns a network's parameters and moves them by Adam (Kingma and Ba 2015). LibTorch's own has no rule that
/// suits the SNP tables.
class Optimiser {
public:
    enum class Rule {
        Adam,
        /// For the SNP tables. Adam would move every SNP at the same speed, whatever its evidence, and its
        /// momentum underweights an epoch's last batches. This rule has no momentum and one second moment for
        /// the whole table, so an epoch moves each SNP in proportion to its gradient over all samples.
        Proportional,
    };

    /// Makes `values` a parameter, and returns it.
    at::Tensor add(const at::Tensor& values, double rate, Rule rule) {
        const at::IntArrayRef shape = rule == Rule::Adam ? values.sizes() : at::IntArrayRef();
        parameters_.push_back(
            {values, values.clone(), values.new_zeros(shape), values.new_zeros(shape), rate, rule});
        return values.requires_grad_();
    }

    /// Moves the parameters against their gradients, at this share of their rates, and clears the gradients.
    void step(double share_of_rate = 1) {
        const at::NoGradGuard no_grad;
        ++steps_;
        for (Parameter& parameter : parameters_) {
            at::Tensor direction = std::move(parameter.values.mutable_grad());
            double rate = share_of_rate * parameter.rate * std::sqrt(1 - std::pow(second_decay, steps_));
            if (parameter.rule == Rule::Adam) {
                parameter.second.lerp_(direction * direction, 1 - second_decay);
                direction = parameter.first.lerp_(direction, 1 - first_decay);
                rate /= 1 - std::pow(first_decay, steps_);
            } else {
                const at::Tensor flat = direction.reshape(-1);
                parameter.second.lerp_(flat.dot(flat) / flat.numel(), 1 - second_decay);
            }
            parameter.values.addcdiv_(direction, parameter.second.sqrt().add_(epsilon), -rate);
        }
    }

    void remember() {
        for (Parameter& parameter : parameters_) {
            parameter.remembered.copy_(parameter.values.detach());
        }
    }

    void restore() {
        for (Parameter& parameter : parameters_) {
            parameter.values.detach().copy_(parameter.remembered);
        }
    }

private:
    static constexpr double first_decay = 0.9;
    static constexpr double second_decay = 0.999;
    static constexpr double epsilon = 1e-12;

    struct Parameter {
        at::Tensor values;
        at::Tensor remembered;
        at::Tensor first;
        at::Tensor second;
        double rate;
        Rule rule;
    };

    std::vector<Parameter> parameters_;
    int steps_ = 0;
};

}  // namespace interloci
