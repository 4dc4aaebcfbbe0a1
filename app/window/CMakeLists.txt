flamlab_library(window MOC HEADERS widgets FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} PUBLIC flamlab_widgets)
get_target_property(sources flamlab_window SOURCES)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
set_target_properties(flamlab_window PROPERTIES SOURCES "${sources}")
# This code only wires widgets together, and builds much faster without the optimiser's last rounds.
target_compile_options(flamlab_window PRIVATE $<$<CONFIG:Release>:-O2>)

# The manual is part of the program, since a system may leave out share/doc.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(flamlab_window manual BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${manual})

add_executable(flamlab WIN32 main.cpp)
set_target_properties(flamlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${FLAMLAB_BIN_DIR})
target_compile_definitions(flamlab PRIVATE FLAMLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(flamlab PRIVATE flamlab_window)
flamlab_use_headers(flamlab widgets)
add_dependencies(flamlab flamlab_torch)
