# flipwise_en.ts holds only the English singulars.
set(translations flipwise_de.ts flipwise_es.ts flipwise_zh_CN.ts)

add_library(flipwise_translations OBJECT)
qt_add_lrelease(flipwise_translations TS_FILES flipwise_en.ts ${translations} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(flipwise_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
target_link_libraries(flipwise_translations PRIVATE Qt6::Core)
# As objects, since a linker drops what nothing refers to from a static library.
target_link_libraries(flipwise_wording PUBLIC flipwise_translations INTERFACE $<TARGET_OBJECTS:flipwise_translations>)

# Every quoted string of a level file is a text to translate, and lupdate reads only source code.
file(GLOB level_files CONFIGURE_DEPENDS ../resources/levels/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${level_files})
execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${level_files} OUTPUT_VARIABLE levels ENCODING UTF8)
string(REGEX REPLACE [=[[^"]*("[^"]*")[^"]*]=] "QT_TRANSLATE_NOOP(\"Levels\", \\1)\n" level_words "${levels}")
set(level_source ${CMAKE_CURRENT_BINARY_DIR}/level_words.cpp)
file(WRITE ${level_source} "${level_words}")

set(extract Qt6::lupdate -silent -no-obsolete -locations none -I .. ../app ../ui ${level_source})
add_custom_target(update_translations
    COMMAND ${extract} -ts ${translations}
    COMMAND ${extract} -pluralonly -ts flipwise_en.ts
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
)
