# The layers of core, lowest first. None of them sees Qt.

find_package(Boost REQUIRED COMPONENTS filesystem)
interloci_layer(core/base PUBLIC fmt::fmt PRIVATE Boost::filesystem nlohmann_json::nlohmann_json PkgConfig::xxhash)
# Boost.Process does not know that glibc has vfork(). With fork() it copies the page tables of all the genotypes, and
# can hang when threads start children at the same time.
set_source_files_properties(base/child_process.cpp PROPERTIES COMPILE_DEFINITIONS BOOST_POSIX_HAS_VFORK=1)
set_source_files_properties(base/installation.cpp PROPERTIES
                            COMPILE_DEFINITIONS INTERLOCI_VERSION="${PROJECT_VERSION}")

interloci_layer(core/work USES base PRIVATE OpenMP::OpenMP_CXX)

interloci_layer(core/cluster USES work PRIVATE nlohmann_json::nlohmann_json PkgConfig::xxhash ${CMAKE_DL_LIBS})
set_source_files_properties(cluster/mpi/plugin.cpp PROPERTIES HEADER_FILE_ONLY ON)
add_subdirectory(cluster/mpi)

interloci_layer(core/genotype USES work)

find_package(ZLIB REQUIRED)
find_package(BZip2 REQUIRED)
find_package(SQLite3 REQUIRED)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(htslib REQUIRED IMPORTED_TARGET htslib)
pkg_check_modules(lzma REQUIRED IMPORTED_TARGET liblzma)
pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET pugixml)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_library(utf8proc_library utf8proc REQUIRED)
interloci_layer(core/io USES genotype
                PRIVATE BZip2::BZip2 ICU::i18n ICU::uc PkgConfig::deflate PkgConfig::htslib PkgConfig::lzma
                        PkgConfig::pugixml PkgConfig::zip PkgConfig::zstd SQLite::SQLite3 ZLIB::ZLIB ${utf8proc_library})

interloci_layer(core/qc USES genotype PRIVATE Eigen3::Eigen)
# These pass over every byte of the input, in loops that -O2 does not vectorise.
set_source_files_properties(io/plink/bed_file.cpp io/stream/line_reader.cpp io/wtccc/long_file.cpp io/stream/text_encoding.cpp
                            genotype/genotype_matrix.cpp genotype/packed_rows.cpp qc/call_tallies.cpp qc/relationship_product.cpp
                            io/bgen/bgen_probabilities.cpp genotype/matrix_dosages.cpp
                            PROPERTIES COMPILE_OPTIONS -O3)

interloci_layer(core/stats USES genotype PUBLIC Boost::headers PRIVATE Eigen3::Eigen)
set_source_files_properties(stats/padded_matrix.cpp stats/score_tail.cpp PROPERTIES COMPILE_OPTIONS -O3)
# It passes over every sample of every fit, in loops that -O2 does not vectorise.
set_source_files_properties(stats/dosage_fit.cpp PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math")

interloci_layer(core/background USES qc stats)

interloci_layer(core/exposure USES background PRIVATE Eigen3::Eigen)

interloci_layer(core/kernels USES genotype PUBLIC Boost::headers PRIVATE ${CMAKE_DL_LIBS})
file(GLOB plugin_sources kernels/hip/*.cpp)
set_source_files_properties(${plugin_sources} PROPERTIES HEADER_FILE_ONLY ON)
add_subdirectory(kernels/hip)
# Only these files are built for more than the baseline CPU, and device.cpp checks before it picks one. They only
# nominate, so they may fuse multiplications. They are optimised in every build, so that nothing that they use of the
# standard library is left as a function for the linker to share.
set(kernel_options -O2 -ffp-contract=fast -fno-math-errno)
set_source_files_properties(kernels/portable/kernels.cpp PROPERTIES COMPILE_OPTIONS "${kernel_options}")
set_source_files_properties(kernels/avx2/kernels.cpp PROPERTIES COMPILE_OPTIONS "${kernel_options};-mavx2;-mfma")
set_source_files_properties(kernels/avx512/kernels.cpp PROPERTIES
                            COMPILE_OPTIONS "${kernel_options};-mavx512f;-mavx512dq;-mfma")
set_source_files_properties(kernels/avx512/byte_kernels.cpp PROPERTIES
                            COMPILE_OPTIONS "${kernel_options};-mavx512f;-mavx512dq;-mavx512vnni")
set_source_files_properties(kernels/portable/set_kernels.cpp PROPERTIES COMPILE_OPTIONS "${kernel_options}")
set_source_files_properties(kernels/avx2/set_kernels.cpp PROPERTIES COMPILE_OPTIONS "${kernel_options};-mavx2;-mfma")
set_source_files_properties(kernels/avx512/set_kernels.cpp PROPERTIES
                            COMPILE_OPTIONS "${kernel_options};-mavx512f;-mavx512dq;-mavx512vpopcntdq;-mfma")
if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set_source_files_properties(kernels/avx2/set_kernels.cpp kernels/avx512/set_kernels.cpp
                                kernels/avx512/byte_kernels.cpp PROPERTIES HEADER_FILE_ONLY ON)
    set_source_files_properties(kernels/avx2/kernels.cpp kernels/avx512/kernels.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

interloci_layer(core/pairs USES stats kernels PRIVATE Eigen3::Eigen)
set_source_files_properties(pairs/dosage_sieve.cpp pairs/dosage_screen.cpp PROPERTIES COMPILE_OPTIONS -fno-math-errno)
set_source_files_properties(pairs/dosage_sums.cpp PROPERTIES COMPILE_OPTIONS "${kernel_options};-O3;-fopenmp-simd;-fno-trapping-math")

interloci_layer(core/refine USES stats kernels)

interloci_layer(core/guided USES stats)
# The guided search's loops over lanes and words need more than -O2 to be vectorised.
set_source_files_properties(guided/extension.cpp guided/pattern.cpp guided/tile_kernels.cpp
                            PROPERTIES COMPILE_OPTIONS -O3)

interloci_layer(core/ranking USES guided background)

find_package(spectra REQUIRED)
interloci_layer(core/transformer/tokens USES genotype PRIVATE Eigen3::Eigen Spectra::Spectra)

# Debian's LibTorch loads Qt 5, so nothing that links this layer may link Qt 6.
include(${PROJECT_SOURCE_DIR}/cmake/LibTorch.cmake)
interloci_layer(core/transformer/network USES ranking tokens PRIVATE torch)

interloci_layer(core/evidence USES io qc stats ranking PRIVATE Eigen3::Eigen)

interloci_layer(core/marginal USES evidence kernels)
# These pass over every sample for every SNP, in loops that -O2 does not vectorise.
set_source_files_properties(marginal/call_sums.cpp marginal/focal_weights.cpp marginal/related_samples.cpp
    PROPERTIES COMPILE_OPTIONS -O3)
interloci_layer(core/genes USES marginal PRIVATE Eigen3::Eigen)
# These pass over every sample or every pair, in loops that -O2 does not vectorise.
set_source_files_properties(genes/pair_sums.cpp PROPERTIES COMPILE_OPTIONS -O3)

interloci_layer(core/simulate USES genotype)

interloci_layer(core/power USES genes marginal ranking simulate)

interloci_layer(core/plan USES cluster pairs refine evidence exposure genes power)

interloci_layer(core/study USES plan PRIVATE nlohmann_json::nlohmann_json)

interloci_layer(core/loading USES study)

interloci_layer(core/steps USES loading)

interloci_layer(core/pipeline USES steps PRIVATE nlohmann_json::nlohmann_json)

interloci_layer(core/commands USES pipeline)
