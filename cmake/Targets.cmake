# The build tree is laid out like an installation, so the programs find their modules and data the same way in both.
set(FLAMLAB_BIN_DIR ${PROJECT_BINARY_DIR}/bin)
set(FLAMLAB_MODULE_DIR ${PROJECT_BINARY_DIR}/lib/flamlab)
set(FLAMLAB_DATA_DIR ${PROJECT_BINARY_DIR}/share/flamlab)

add_compile_definitions(QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                        -fno-math-errno -fno-trapping-math $<$<BOOL:${FLAMLAB_WERROR}>:-Werror>)
endif()

# Every source in this folder, and in the named subfolders at any depth.
function(flamlab_sources result)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE nested CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND sources ${nested})
    endforeach()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# flamlab_library(NAME [MOC] [FOLDERS ...] [PUBLIC ...] [PRIVATE ...]) makes this folder the library flamlab_NAME.
function(flamlab_library name)
    cmake_parse_arguments(arg "MOC" "" "FOLDERS;PUBLIC;PRIVATE" ${ARGN})
    flamlab_sources(sources ${arg_FOLDERS})
    add_library(flamlab_${name} STATIC ${sources})
    set_target_properties(flamlab_${name} PROPERTIES AUTOMOC ${arg_MOC} LINKER_LANGUAGE CXX)
    target_include_directories(flamlab_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_link_libraries(flamlab_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# flamlab_module(NAME FOLDER LIBRARIES...) builds a module that core/base/installation.h loads on first use.
function(flamlab_module name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(flamlab_${name} MODULE ${sources})
    set_target_properties(flamlab_${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${FLAMLAB_MODULE_DIR})
    target_link_libraries(flamlab_${name} PRIVATE ${ARGN})
endfunction()

# Each test_*.cpp in this folder becomes a QtTest program, linked with the given libraries.
function(flamlab_tests)
    file(GLOB suites CONFIGURE_DEPENDS test_*.cpp)
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM name)
        add_executable(${name} ${suite})
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
        target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
        target_link_libraries(${name} PRIVATE flamlab_test_support ${ARGN})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900
                             ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
    endforeach()
endfunction()
