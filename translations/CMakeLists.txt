# The catalogues. lupdate collects Qt's tr() from ui and app, and Message::tr() from core.

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS interloci_*.ts)
set(folder ${PROJECT_BINARY_DIR}/share/interloci/translations)
set_source_files_properties(${catalogues} PROPERTIES OUTPUT_LOCATION ${folder})
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
add_custom_target(catalogues DEPENDS ${compiled})
add_dependencies(interloci catalogues)
install(FILES ${compiled} DESTINATION share/interloci/translations COMPONENT interloci)

set(extract $<TARGET_FILE:Qt6::lupdate> -silent -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}
            -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=INTERLOCI_TRANSLATION_CONTEXT
            ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/ui ${PROJECT_SOURCE_DIR}/app -ts)
add_custom_target(update_translations COMMAND ${extract} ${catalogues}
                  COMMENT "Extracting the strings to translate" VERBATIM)
if(BUILD_TESTING)
    add_test(NAME translations_test
             COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/tests/translations/check_catalogues.py
                     ${CMAKE_CURRENT_SOURCE_DIR} ${extract})
endif()
