# find_package(Flamlab) gives Flamlab::core, and each of its layers as Flamlab::audio, Flamlab::learn and so on.
include(${CMAKE_CURRENT_LIST_DIR}/CoreDependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/FlamlabTargets.cmake)

# Tells core/base/installation.h where the model and the modules are.
cmake_path(SET flamlab_prefix NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../..)
set_property(TARGET Flamlab::base APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS FLAMLAB_PREFIX="${flamlab_prefix}")
