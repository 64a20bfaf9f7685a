find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Tests run from bin/ like the programs, so they find the same data and helper programs. They are built with
# little optimisation, which halves their compile time; what they test and compare against is optimised.
set(test_options -O1)

set(INTERLOCI_TEST_SECONDS 600 CACHE STRING "How long a test program may run")
set(test_environment QT_QPA_PLATFORM=offscreen LANGUAGE=en QTEST_FUNCTION_TIMEOUT=${INTERLOCI_TEST_SECONDS}000)

interloci_layer(tests/support USES genotype PUBLIC Qt6::Test)
target_compile_definitions(interloci_support PRIVATE INTERLOCI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

interloci_layer(tests/reference USES stats kernels PRIVATE Eigen3::Eigen)
# Wide vectors are passed by value here without the instructions for them, which only matters between libraries.
set_source_files_properties(reference/emulated_kernels.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)

# interloci_tests(core/stats USES stats [PRIVATE libraries...] [NEEDS programs...] [QUICK])
# Makes one QTest program of each *_test.cpp in the folder, named like core_stats_tails_test, and a target for all of
# them, core_stats_tests. QUICK labels them for `./test.sh -L quick`. A program that skips a test shows as skipped.
function(interloci_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "QUICK" "" "USES;PRIVATE;NEEDS")
    list(TRANSFORM arg_USES PREPEND interloci_)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    string(REPLACE "/" "_" all ${folder}/tests)
    add_custom_target(${all})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        string(REPLACE "/" "_" target ${folder}/${stem})
        add_executable(${target} ${source})
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        target_compile_options(${target} PRIVATE ${test_options})
        target_link_libraries(${target} PRIVATE interloci_support ${arg_USES} ${arg_PRIVATE})
        if(arg_NEEDS)
            add_dependencies(${target} ${arg_NEEDS})
        endif()
        add_test(NAME ${target} COMMAND ${target})
        set_tests_properties(${target} PROPERTIES ENVIRONMENT "${test_environment}"
                                                  TIMEOUT ${INTERLOCI_TEST_SECONDS}
                                                  SKIP_REGULAR_EXPRESSION "passed, 0 failed, [1-9][0-9]* skipped")
        if(arg_QUICK)
            set_tests_properties(${target} PROPERTIES LABELS quick)
        endif()
        add_dependencies(${all} ${target})
    endforeach()
endfunction()

interloci_tests(core/base USES base QUICK)

interloci_tests(core/cluster USES cluster)

interloci_tests(core/genotype USES genotype QUICK)

interloci_tests(core/simulate USES simulate QUICK)

interloci_tests(core/guided USES guided simulate)

interloci_tests(core/power USES commands NEEDS interloci-trainer)

interloci_tests(core/ranking USES commands simulate NEEDS interloci-trainer)
add_executable(prediction_bench bench/prediction_bench.cpp)
target_link_libraries(prediction_bench PRIVATE interloci_plan)
add_dependencies(prediction_bench interloci-trainer)
interloci_tests(core/transformer/tokens USES tokens QUICK)

# These two link LibTorch, and so cannot link Qt.
add_executable(core_transformer_network_autograd_test
               core/transformer/network/autograd_test.cpp core/transformer/network/token_sample.cpp)
interloci_expose_headers(core_transformer_network_autograd_test tests/core/transformer/network)
target_compile_options(core_transformer_network_autograd_test PRIVATE ${test_options})
target_link_libraries(core_transformer_network_autograd_test PRIVATE interloci_network torch)
add_test(NAME core_transformer_network_autograd_test COMMAND core_transformer_network_autograd_test)
add_executable(training_bench bench/training_bench.cpp)
target_link_libraries(training_bench PRIVATE interloci_network interloci_simulate interloci_commands)

find_package(BZip2 REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(packers REQUIRED IMPORTED_TARGET htslib liblzma libzip libzstd sqlite3)
interloci_layer(tests/core/io/writers USES io PRIVATE BZip2::BZip2 PkgConfig::packers ZLIB::ZLIB)
interloci_tests(core/io USES writers PRIVATE rapidcheck QUICK)

add_subdirectory(fuzz)

interloci_tests(core/qc USES qc io QUICK)

interloci_tests(ui/language USES language NEEDS catalogues QUICK)

interloci_layer(tests/ui/plots/invented USES commands)
interloci_tests(ui/wording USES plots invented QUICK)
interloci_tests(ui/plots USES plots invented)
interloci_tests(ui/report USES report invented)

interloci_tests(core/stats USES reference QUICK)

interloci_tests(core/background USES background reference QUICK)

interloci_tests(core/exposure USES exposure reference QUICK)

interloci_tests(core/kernels USES reference)

interloci_layer(tests/core/pairs/hard USES pairs support)
interloci_tests(core/pairs USES background hard reference)
add_executable(adjusted_scan_bench bench/adjusted_scan_bench.cpp)
target_link_libraries(adjusted_scan_bench PRIVATE interloci_background interloci_hard)
add_executable(sample_scaling_bench bench/sample_scaling_bench.cpp)
target_link_libraries(sample_scaling_bench PRIVATE interloci_hard)
add_executable(dosage_scan_bench bench/dosage_scan_bench.cpp)
target_link_libraries(dosage_scan_bench PRIVATE interloci_hard)

interloci_layer(tests/core/refine/set_cases USES refine reference support)
interloci_tests(core/refine USES set_cases)

interloci_layer(tests/gpu/posing USES commands)
interloci_tests(gpu USES posing set_cases hard NEEDS gpu-host)
add_test(NAME gpu_architectures_test COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/gpu/architectures_test.cmake)
foreach(plugin IN ITEMS gpu-amd gpu-nvidia)
    if(TARGET ${plugin})
        add_test(NAME ${plugin}_plugin_test
                 COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DNAME=${plugin}
                         "-DAMD_ARCHITECTURES=$<TARGET_PROPERTY:${plugin},ARCHITECTURES>"
                         -P ${CMAKE_CURRENT_SOURCE_DIR}/gpu/plugin_test.cmake)
    endif()
endforeach()

interloci_layer(tests/core/evidence/weighing USES evidence reference support)
interloci_tests(core/evidence USES weighing QUICK)

interloci_tests(core/marginal USES marginal)
interloci_tests(core/genes USES genes guided reference)

interloci_layer(tests/bench/trials USES commands support)
add_executable(evidence_bench bench/evidence_bench.cpp)
target_link_libraries(evidence_bench PRIVATE interloci_trials)
add_dependencies(evidence_bench interloci-trainer)

interloci_tests(core/plan USES plan QUICK)
interloci_tests(core/study USES study QUICK)
interloci_tests(core/loading USES trials QUICK)
interloci_tests(core/steps USES trials NEEDS interloci-trainer)
interloci_tests(core/pipeline USES trials QUICK)
interloci_tests(core/commands USES trials)

interloci_tests(end_to_end USES writers trials reference NEEDS interloci)

interloci_tests(packaging NEEDS programs archive-launcher)
target_compile_definitions(packaging_installation_test PRIVATE CMAKE="${CMAKE_COMMAND}")
add_test(NAME packaging_archive_test
         COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/packaging/archive_test.py ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
set_tests_properties(packaging_archive_test PROPERTIES TIMEOUT ${INTERLOCI_TEST_SECONDS})

add_library(failing_writes MODULE cluster/failing_writes.cpp)
target_link_libraries(failing_writes PRIVATE ${CMAKE_DL_LIBS})
interloci_layer(tests/cluster/trial_jobs USES commands support)
interloci_tests(cluster USES trial_jobs NEEDS interloci interloci-trainer gpu-host failing_writes)
target_compile_definitions(cluster_survival_test PRIVATE FAILING_WRITES="$<TARGET_FILE:failing_writes>")

add_executable(cluster_bench bench/cluster_bench.cpp)
target_link_libraries(cluster_bench PRIVATE interloci_commands Qt6::Core)

interloci_tests(ui/models USES models invented QUICK)

interloci_tests(ui/exports USES exports invented QUICK)

interloci_tests(ui/views USES views invented NEEDS interloci)
add_executable(views_bench bench/views_bench.cpp)
target_compile_options(views_bench PRIVATE ${test_options})
target_link_libraries(views_bench PRIVATE interloci_views interloci_invented Qt6::Test)

interloci_tests(ui/jobs USES jobs QUICK)

pkg_check_modules(workbook_writer REQUIRED IMPORTED_TARGET xlsxwriter)
interloci_tests(ui/window USES window trials PRIVATE PkgConfig::workbook_writer Qt6::Charts NEEDS interloci)
