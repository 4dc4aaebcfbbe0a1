find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

set(output_folder ${FLAMLAB_DATA_DIR}/translations)
file(MAKE_DIRECTORY ${output_folder})
file(GLOB catalogues CONFIGURE_DEPENDS flamlab_*.ts)
set(compiled_catalogues)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    add_custom_command(OUTPUT ${output_folder}/${name}.qm DEPENDS ${catalogue} VERBATIM
                       COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${output_folder}/${name}.qm)
    list(APPEND compiled_catalogues ${output_folder}/${name}.qm)
endforeach()
add_custom_target(flamlab_translations ALL DEPENDS ${compiled_catalogues})
add_dependencies(flamlab flamlab_translations)
add_dependencies(flamlab-cli flamlab_translations)

# The source is English, so its catalogue holds only the plural forms.
set(english ${CMAKE_CURRENT_SOURCE_DIR}/flamlab_en.ts)
list(REMOVE_ITEM catalogues ${english})
set(scan -I . -locations none -no-obsolete -source-language en app core models widgets)
add_custom_target(update_translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM
                  COMMAND Qt6::lupdate ${scan} -ts ${catalogues}
                  COMMAND Qt6::lupdate ${scan} -pluralonly -ts ${english})
