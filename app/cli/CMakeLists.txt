find_package(CLI11 REQUIRED)
flamlab_sources(sources)
add_executable(flamlab-cli ${sources})
set_target_properties(flamlab-cli PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${FLAMLAB_BIN_DIR})
target_compile_definitions(flamlab-cli PRIVATE FLAMLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(flamlab-cli PRIVATE CLI11::CLI11 flamlab_core)
target_compile_options(flamlab-cli PRIVATE $<$<CONFIG:Release>:-O1>)
# Each batch would compile all of CLI11 again.
set_target_properties(flamlab-cli PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(flamlab-cli flamlab_torch)

set(manual_folder ${PROJECT_BINARY_DIR}/share/man/man1)
file(MAKE_DIRECTORY ${manual_folder})
add_custom_command(TARGET flamlab-cli POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE=en $<TARGET_FILE:flamlab-cli> manual > ${manual_folder}/flamlab-cli.1)
