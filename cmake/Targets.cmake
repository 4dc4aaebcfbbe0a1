# The build tree is laid out like an installation, so the programs find their modules and data the same way in both.
set(FLAMLAB_BIN_DIR ${PROJECT_BINARY_DIR}/bin)
set(FLAMLAB_MODULE_DIR ${PROJECT_BINARY_DIR}/lib/flamlab)
set(FLAMLAB_DATA_DIR ${PROJECT_BINARY_DIR}/share/flamlab)

add_compile_definitions(QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${FLAMLAB_WERROR}>:-Werror>)
# Without these, arithmetic looks out for errno, traps and complex NaNs, and loops over samples are not vectorised.
add_compile_options(-fno-math-errno -fno-trapping-math $<$<CXX_COMPILER_ID:GNU>:-fcx-limited-range>)

# The system's C++ runtime may be older than the compiler's, so the programs bring the compiler's with them.
file(MAKE_DIRECTORY ${FLAMLAB_MODULE_DIR})
foreach(library libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library} OUTPUT_VARIABLE path
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${path} path)
    file(COPY_FILE ${path} ${FLAMLAB_MODULE_DIR}/${library} ONLY_IF_DIFFERENT)
    list(APPEND FLAMLAB_RUNTIME_LIBRARIES ${FLAMLAB_MODULE_DIR}/${library})
endforeach()
set(CMAKE_INSTALL_RPATH $ORIGIN/../lib/flamlab)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON) # For a LibTorch or Qt of the user's own.
# Otherwise CMake pads the run path with an empty entry, which means the working folder.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)

include(${CMAKE_CURRENT_LIST_DIR}/QuickBuild.cmake)

# Every source in this folder, and in the named subfolders at any depth.
function(flamlab_sources result)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE nested CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(APPEND sources ${nested})
    endforeach()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# flamlab_library(NAME [MOC] [HEADERS SET] [FOLDERS ...] [PUBLIC ...] [PRIVATE ...]) makes this folder the library
# flamlab_NAME. The set of precompiled headers is core unless another is named.
function(flamlab_library name)
    cmake_parse_arguments(arg "MOC" "HEADERS" "FOLDERS;PUBLIC;PRIVATE" ${ARGN})
    if(NOT arg_HEADERS)
        set(arg_HEADERS core)
    endif()
    flamlab_sources(sources ${arg_FOLDERS})
    add_library(flamlab_${name} STATIC ${sources})
    set_target_properties(flamlab_${name} PROPERTIES AUTOMOC ${arg_MOC} LINKER_LANGUAGE CXX)
    target_include_directories(flamlab_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_link_libraries(flamlab_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    flamlab_use_headers(flamlab_${name} ${arg_HEADERS})
endfunction()

# flamlab_module(NAME FOLDER LIBRARIES...) builds a module that core/base/installation.h loads on first use.
function(flamlab_module name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(flamlab_${name} MODULE ${sources})
    set_target_properties(flamlab_${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${FLAMLAB_MODULE_DIR} INSTALL_RPATH $ORIGIN)
    target_link_libraries(flamlab_${name} PRIVATE ${ARGN})
endfunction()

# flamlab_tests(LIBRARIES... [HEADERS SET]) makes a QtTest program of each test_*.cpp in this folder.
function(flamlab_tests)
    cmake_parse_arguments(arg "" "HEADERS" "" ${ARGN})
    if(NOT arg_HEADERS)
        set(arg_HEADERS core_test)
    endif()
    file(GLOB suites CONFIGURE_DEPENDS test_*.cpp)
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM name)
        add_executable(${name} ${suite})
        set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF
                              RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
        target_compile_options(${name} PRIVATE -O0)
        target_link_libraries(${name} PRIVATE flamlab_test_support ${arg_UNPARSED_ARGUMENTS})
        flamlab_use_headers(${name} ${arg_HEADERS})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900
                             ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
    endforeach()
endfunction()
