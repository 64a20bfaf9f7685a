// Block Lanczos (Golub and Underwood 1977) with full reorthogonalisation: each pass over the calls adds a
// block of directions to an orthonormal basis, and the eigenvectors are sought within that basis. A block
// costs little more than one vector would, and far fewer passes are needed.

#include "core/qc/principal_components.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <string>

#include "core/base/memory_budget.h"
#include "core/base/random.h"
#include "core/qc/ld_pruning.h"
#include "core/qc/relationship_product.h"

namespace interloci {
namespace {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

constexpr std::size_t most_component_snps = 100'000;
constexpr Eigen::Index block_width = RelationshipProduct<float>::width;

/// Components of real structure converge within a few passes. The rest of the basis is for those at the edge
/// of the noise, whose eigenvalues lie close together.
Eigen::Index most_directions(std::size_t samples, std::size_t count) {
    return std::min<Eigen::Index>(samples, block_width * (30 + count / 2));
}

class BlockLanczos {
public:
    BlockLanczos(const RelationshipProduct<float>& product, Eigen::Index samples, Eigen::Index count)
        : product_(product),
          count_(count),
          basis_(samples, most_directions(samples, count)),
          projected_(Matrix::Zero(basis_.cols(), basis_.cols())),
          task_(Message::tr("Finding principal components, in up to %1 passes")
                    .arg((basis_.cols() + block_width - 1) / block_width)) {}

    PrincipalComponents solve(UnitRunner& runner) {
        constexpr int passes_between_checks = 3;
        Matrix rest = Matrix::Zero(basis_.rows(), block_width);
        for (int pass = 1;; ++pass) {
            const Eigen::Index first = size_;
            extend(rest);
            rest = residual_block(first, runner);
            const bool is_full = size_ == basis_.cols();
            if (is_full || (size_ >= count_ && pass % passes_between_checks == 0)) {
                const Eigen::SelfAdjointEigenSolver<Matrix> solver(projected_.topLeftCorner(size_, size_));
                const Matrix within = solver.eigenvectors().rightCols(count_).rowwise().reverse();
                const Vector values = solver.eigenvalues().tail(count_).reverse();
                if (is_full || have_converged(rest * within.bottomRows(rest.cols()), values)) {
                    PrincipalComponents found = components_from(basis_.leftCols(size_) * within, values);
                    found.passes = pass;
                    return found;
                }
            }
        }
    }

private:
    /// Adds a block of directions. `rest` is orthogonal to the basis. Where it has nothing new, as at the
    /// start, a random direction takes its place.
    void extend(const Matrix& rest) {
        const Eigen::Index first = size_;
        for (Eigen::Index column = 0; column < rest.cols() && size_ < basis_.cols(); ++column) {
            Vector direction = rest.col(column);
            orthogonalise(direction, first);
            if (direction.norm() <= negligible()) {
                std::ranges::generate(direction, [&] { return random_.normal(); });
                orthogonalise(direction, 0);
            }
            basis_.col(size_++) = direction.normalized();
        }
    }

    /// Gram-Schmidt, run twice because one round leaves rounding errors along the basis.
    void orthogonalise(Vector& direction, Eigen::Index first) const {
        const auto known = basis_.middleCols(first, size_ - first);
        for (int round = 0; round < 2; ++round) {
            direction -= known * (known.transpose() * direction);
        }
    }

    /// Multiplies the newest block by the matrix, records its projection on the basis, and returns the rest.
    Matrix residual_block(Eigen::Index first, UnitRunner& runner) {
        const Eigen::Index width = size_ - first;
        std::vector<RelationshipProduct<float>::Lanes> lanes(basis_.rows());
        for (Eigen::Index sample = 0; sample < basis_.rows(); ++sample) {
            for (Eigen::Index lane = 0; lane < width; ++lane) {
                lanes[sample][lane] = static_cast<float>(basis_(sample, first + lane));
            }
        }
        lanes = product_.times(lanes, task_, runner);
        Matrix image(basis_.rows(), width);
        for (Eigen::Index sample = 0; sample < basis_.rows(); ++sample) {
            for (Eigen::Index lane = 0; lane < width; ++lane) {
                image(sample, lane) = lanes[sample][lane];
            }
        }
        const auto known = basis_.leftCols(size_);
        for (int round = 0; round < 2; ++round) {
            const Matrix within = known.transpose() * image;
            projected_.block(first, 0, width, size_) += within.transpose();
            image.noalias() -= known * within;
        }
        return image;
    }

    /// The rounding error of a product in single precision.
    double negligible() const { return 1e-6 * projected_.diagonal().maxCoeff(); }

    bool have_converged(const Matrix& residuals, const Vector& values) const {
        constexpr double tolerance = 1e-3;
        return (residuals.colwise().norm().transpose().array() <= tolerance * values.array() + negligible())
            .all();
    }

    PrincipalComponents components_from(const Matrix& vectors, const Vector& values) const {
        constexpr double smallest_share = 1e-5;
        PrincipalComponents result;
        for (Eigen::Index place = 0; place < count_ && values[place] > smallest_share * values[0]; ++place) {
            Vector vector = vectors.col(place);
            vector *= vector.maxCoeff() >= -vector.minCoeff() ? 1 : -1;
            result.components.push_back({"PC" + std::to_string(place + 1), {vector.begin(), vector.end()}});
            result.eigenvalues.push_back(values[place]);
        }
        return result;
    }

    const RelationshipProduct<float>& product_;
    Eigen::Index count_;
    Matrix basis_;
    Matrix projected_;  ///< The relationship matrix within the basis; only its lower half is kept.
    Message task_;
    Eigen::Index size_ = 0;
    Random random_{1};
};

}  // namespace

PrincipalComponents principal_components_of(const GenotypeMatrix& genotypes, std::span<const Index> snps,
                                            std::size_t count, UnitRunner& runner) {
    count = std::min({count, snps.size(), genotypes.sample_count()});
    if (count == 0) {
        return {};
    }
    MemoryBudget::require(
        estimate_principal_components(genotypes, snps.size(), count, runner.worker_count()).memory_bytes,
        Message::tr("Finding principal components"));
    const RelationshipProduct<float> product(genotypes, snps, runner);
    PrincipalComponents result = BlockLanczos(product, genotypes.sample_count(), count).solve(runner);
    result.total_variance = product.trace();
    result.snps = snps.size();
    return result;
}

PrincipalComponents principal_components(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                                         std::size_t count, UnitRunner& runner) {
    return principal_components_of(genotypes, ancestry_snps(genotypes, variants, most_component_snps, runner),
                                   count, runner);
}

Estimate estimate_principal_components(const GenotypeMatrix& genotypes, std::size_t most_snps,
                                       std::size_t count, std::size_t workers) {
    const std::size_t samples = genotypes.sample_count();
    const auto directions = static_cast<double>(most_directions(samples, count));
    const double numbers =
        static_cast<double>(samples) * (directions + 2 * (block_width + count)) + 2 * directions * directions;
    return {.memory_bytes = RelationshipProduct<float>::memory_bytes(
                                std::min(genotypes.snp_count(), most_snps), samples, workers) +
                            numbers * sizeof(double)};
}

}  // namespace interloci
