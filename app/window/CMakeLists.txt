flamlab_library(window MOC HEADERS widgets FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} PUBLIC flamlab_widgets)
get_target_property(sources flamlab_window SOURCES)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
set_target_properties(flamlab_window PROPERTIES SOURCES "${sources}")
# This code only wires widgets together, and builds much faster without the optimiser's last rounds.
target_compile_options(flamlab_window PRIVATE $<$<CONFIG:Release>:-O2>)

add_executable(flamlab WIN32 main.cpp)
set_target_properties(flamlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${FLAMLAB_BIN_DIR})
target_compile_definitions(flamlab PRIVATE FLAMLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(flamlab PRIVATE flamlab_window)
flamlab_use_headers(flamlab widgets)
add_dependencies(flamlab flamlab_torch)
