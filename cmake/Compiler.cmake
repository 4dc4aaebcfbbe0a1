# Flamlab uses the C++23 library of GCC 16. Clang, for the linter and the sanitizers, takes that same library.
if(NOT (CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16) AND
   NOT (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22))
    message(FATAL_ERROR "Flamlab needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is "
                        "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. "
                        "Name a newer g++ in the variable CXX, and configure again with --fresh.")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Left to themselves, Clang and clang-tidy take the library of the system's GCC, which may be an older one.
    execute_process(COMMAND g++ -print-libgcc-file-name OUTPUT_VARIABLE libgcc COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(GET libgcc PARENT_PATH gcc_folder)
    add_compile_options(--gcc-install-dir=${gcc_folder})
    add_link_options(--gcc-install-dir=${gcc_folder})
endif()
