# Flamlab uses the C++23 library of GCC 16. Clang, for the linter and the sanitizers, takes that same library.
if(NOT (CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16) AND
   NOT (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22))
    message(FATAL_ERROR "Flamlab needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is "
                        "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. "
                        "Name a newer g++ in the variable CXX, and configure again with --fresh.")
endif()
