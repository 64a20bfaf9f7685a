#include "core/stats/term_fit.h"

#include <array>

namespace interloci {
namespace {

std::vector<double> coded(int call, Coding coding) {
    if (coding == Coding::Additive) {
        return {static_cast<double>(call)};
    }
    return {call == 1 ? 1.0 : 0.0, call == 2 ? 1.0 : 0.0};
}

CellTerms make_terms(int snps, Coding coding) {
    const std::size_t width = coded(0, coding).size();
    CellTerms terms{.count = snps == 1 ? width : width * (width + 2),
                    .tested = snps == 1 ? width : width * width,
                    .values = {},
                    .test = coding == Coding::Additive ? CellTerms::Test::Wald : CellTerms::Test::Nested,
                    .is_saturated = coding == Coding::Genotypic};
    for (int cell = 0; cell < (snps == 1 ? 3 : 9); ++cell) {
        const std::vector<double> first = snps == 1 ? std::vector<double>() : coded(cell / 3, coding);
        const std::vector<double> last = coded(cell % 3, coding);
        terms.values.insert(terms.values.end(), first.begin(), first.end());
        terms.values.insert(terms.values.end(), last.begin(), last.end());
        for (const double a : first) {
            for (const double b : last) {
                terms.values.push_back(a * b);
            }
        }
    }
    return terms;
}

}  // namespace

std::string_view model_name(RegressionModel model) {
    return model == RegressionModel::Linear ? "linear" : "logistic";
}

RegressionModel usual_model(TraitKind kind) {
    return kind == TraitKind::CaseControl ? RegressionModel::Logistic : RegressionModel::Linear;
}

Flag failure_flag(FitFailure failure) {
    switch (failure) {
        case FitFailure::Collinear:
            return Flag::Collinear;
        case FitFailure::Separation:
            return Flag::Separation;
        case FitFailure::NoResidual:
            return Flag::NoResidual;
        case FitFailure::NotConverged:
            return Flag::NotConverged;
        case FitFailure::None:
            break;
    }
    return Flag::Unknown;
}

std::string_view coding_name(Coding coding) {
    return coding == Coding::Additive ? "additive" : "genotypic";
}

const CellTerms& main_effect_terms(Coding coding) {
    static const std::array terms{make_terms(1, Coding::Additive), make_terms(1, Coding::Genotypic)};
    return terms[static_cast<std::size_t>(coding)];
}

const CellTerms& interaction_terms(Coding coding) {
    static const std::array terms{make_terms(2, Coding::Additive), make_terms(2, Coding::Genotypic)};
    return terms[static_cast<std::size_t>(coding)];
}

}  // namespace interloci
