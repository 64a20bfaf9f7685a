# The programs look for their data in ../share/interloci. In the build tree that folder holds links to the source.

set(shared_folder ${PROJECT_BINARY_DIR}/share/interloci)
if(IS_SYMLINK ${shared_folder})
    file(REMOVE ${shared_folder})
endif()

# Shares a file or a folder of the source within `folder` of share/interloci.
function(interloci_share source folder)
    cmake_path(GET source FILENAME name)
    file(MAKE_DIRECTORY ${shared_folder}/${folder})
    file(CREATE_LINK ${source} ${shared_folder}/${folder}/${name} SYMBOLIC)
    cmake_path(SET destination NORMALIZE share/interloci/${folder})
    if(IS_DIRECTORY ${source})
        install(DIRECTORY ${source} DESTINATION ${destination} COMPONENT interloci)
    else()
        install(FILES ${source} DESTINATION ${destination} COMPONENT interloci)
    endif()
endfunction()

file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
foreach(resource IN LISTS resources)
    interloci_share(${resource} .)
endforeach()
interloci_share(${PROJECT_SOURCE_DIR}/docs manual)
