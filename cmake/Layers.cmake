# The source root is on no include path. Each layer is reached through a folder of its own in the build tree
# that holds one link, such as core/stats. So #include "core/stats/tails.h" compiles only in a target that
# links interloci_stats, and an import against the layers' order is a compile error.

# Makes the headers in `folder` (relative to the source root) visible to `target` and to what links it.
function(interloci_expose_headers target folder)
    set(root ${PROJECT_BINARY_DIR}/layers/${target})
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${root}/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${root}/${folder} SYMBOLIC)
    target_include_directories(${target} PUBLIC ${root})
endfunction()

# With INTERLOCI_BY_FOLDER, compiles the target's sources as one file for each folder. Most of a source's compile
# time goes into library headers and templates, which a folder then shares. So a name in an unnamed namespace must be
# unique in its folder. A source with compile options of its own stays apart.
function(interloci_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${INTERLOCI_BY_FOLDER} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(REPLACE "/" "_" group ${folder})
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# interloci_layer(core/stats USES genotype [PUBLIC libraries...] [PRIVATE libraries...] [QT])
# Builds every source under the folder as the static library interloci_stats. A layer may use only layers
# declared before it, which rules out cycles. QT runs moc.
function(interloci_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "QT" "" "USES;PUBLIC;PRIVATE")
    cmake_path(GET folder FILENAME name)
    set(target interloci_${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS
         ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_QT} LINKER_LANGUAGE CXX)
    interloci_expose_headers(${target} ${folder})
    interloci_compile_by_folder(${target} ${sources})
    foreach(used IN LISTS arg_USES)
        if(NOT TARGET interloci_${used})
            message(FATAL_ERROR "${folder} may not use '${used}': it is not one of the layers before it.")
        endif()
        target_link_libraries(${target} PUBLIC interloci_${used})
    endforeach()
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# interloci_program(interloci app/cli USES study [PRIVATE libraries...])
function(interloci_program target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    add_executable(${target} ${sources})
    interloci_expose_headers(${target} ${folder})
    interloci_compile_by_folder(${target} ${sources})
    list(TRANSFORM arg_USES PREPEND interloci_)
    target_link_libraries(${target} PRIVATE ${arg_USES} ${arg_PRIVATE})
    add_dependencies(programs ${target})
endfunction()
