cmake_minimum_required(VERSION 4.4)
project(Flamlab VERSION 0.1.0 DESCRIPTION "Drum transcription workbench" LANGUAGES C CXX)

include(cmake/Compiler.cmake)

option(FLAMLAB_WERROR "Treat compiler warnings as errors" OFF)
option(FLAMLAB_QUICK_BUILD "Use precompiled headers, and compile sources in batches" ON)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/CoreDependencies.cmake)
find_package(Qt6 REQUIRED COMPONENTS Widgets Svg Test)
include(CTest)
include(cmake/Targets.cmake)

# Each may use only those before it.
set(FLAMLAB_CORE_LAYERS base audio labels features augment eval corpus methods learn train study review)

add_subdirectory(core)
add_subdirectory(models)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(assets)
add_subdirectory(translations)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
include(cmake/Packaging.cmake)
