# The GPU plug-ins: one source, built by each compiler that is present. The programs load them at run time from
# ../lib/interloci, and start without them.

set(INTERLOCI_AMD_ARCHITECTURES auto CACHE STRING "AMD GPUs to build for; empty for none")
set(INTERLOCI_NVIDIA_ARCHITECTURES auto CACHE STRING "NVIDIA compute capabilities to build for; empty for none")
option(INTERLOCI_ALL_GPUS "Let `auto` mean every GPU that the compilers support, as for packages" OFF)
find_program(INTERLOCI_HIPCC hipcc PATHS /opt/rocm/bin)
find_program(INTERLOCI_NVCC nvcc PATHS /usr/local/cuda/bin)
find_program(INTERLOCI_ROCM_AGENT_ENUMERATOR rocm_agent_enumerator PATHS /opt/rocm/bin)
find_program(INTERLOCI_NVIDIA_SMI nvidia-smi)

include(Architectures.cmake)
if(INTERLOCI_HIPCC)
    interloci_architectures(amd_architectures amd ${INTERLOCI_AMD_ARCHITECTURES})
endif()
if(INTERLOCI_NVCC)
    interloci_architectures(nvidia_architectures nvidia ${INTERLOCI_NVIDIA_ARCHITECTURES})
endif()

set(folder ${PROJECT_BINARY_DIR}/lib/interloci)
set(layer ${PROJECT_BINARY_DIR}/layers/interloci_kernels)
file(MAKE_DIRECTORY ${folder})
add_custom_target(gpu_plugins ALL)

add_library(gpu-host MODULE plugin.cpp fibres.cpp host_queue.cpp)
set_target_properties(gpu-host PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${folder} CXX_VISIBILITY_PRESET hidden)
target_include_directories(gpu-host PRIVATE ${layer})
# Quads, pairs and words are views of the same memory.
target_compile_options(gpu-host PRIVATE -fno-strict-aliasing)
add_dependencies(gpu_plugins gpu-host)

# CMake's own HIP language does not find Debian's ROCm, so both compilers are called by hand.
file(GLOB headers CONFIGURE_DEPENDS *.h ../screens/*.h)
function(interloci_gpu_plugin name architectures)
    list(JOIN architectures " " built_for)
    message(STATUS "${name}.so is built for ${built_for}")
    set(generated ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(CONFIGURE OUTPUT ${generated}/built_for.h CONTENT "#define INTERLOCI_BUILT_FOR \"${built_for}\"\n")
    set(log ${PROJECT_BINARY_DIR}/${name}.log)
    set(command ${ARGN} -std=c++17 -O3 -shared -I${layer} -I${generated} ${CMAKE_CURRENT_SOURCE_DIR}/plugin.cpp)
    add_custom_command(OUTPUT ${log}
                       COMMAND ${CMAKE_COMMAND} "-DCOMPILE=${command}" -DPLUGIN=${folder}/${name}.so -DLOG=${log}
                               -P ${PROJECT_SOURCE_DIR}/cmake/BuildPlugin.cmake
                       DEPENDS plugin.cpp ${headers} ${generated}/built_for.h
                       COMMENT "Building the plug-in ${name}.so"
                       VERBATIM)
    add_custom_target(${name} DEPENDS ${log})
    set_target_properties(${name} PROPERTIES ARCHITECTURES "${architectures}")
    add_dependencies(gpu_plugins ${name})
endfunction()

if(amd_architectures)
    list(TRANSFORM amd_architectures PREPEND --offload-arch= OUTPUT_VARIABLE targets)
    # Left to itself, hipcc hands the work to nvcc wherever it finds one.
    interloci_gpu_plugin(gpu-amd "${amd_architectures}"
                         ${CMAKE_COMMAND} -E env HIP_PLATFORM=amd ${INTERLOCI_HIPCC} ${targets}
                         -fPIC -fvisibility=hidden -fno-strict-aliasing -Rpass-analysis=kernel-resource-usage)
endif()

if(nvidia_architectures)
    list(TRANSFORM nvidia_architectures REPLACE ".+" "-gencode=arch=compute_\\0,code=sm_\\0" OUTPUT_VARIABLE targets)
    # The driver compiles this for later GPUs.
    list(GET nvidia_architectures -1 newest)
    # Fast division and roots are within a few units in the last place, which the screens and bounds allow for.
    interloci_gpu_plugin(gpu-nvidia "${nvidia_architectures}" ${INTERLOCI_NVCC} -x cu ${targets}
                         -gencode=arch=compute_${newest},code=compute_${newest} --use_fast_math
                         --expt-relaxed-constexpr --resource-usage -Xcompiler=-fPIC,-fvisibility=hidden)
endif()
