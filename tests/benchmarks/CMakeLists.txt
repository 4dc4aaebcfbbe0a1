# Each source is a program that a script in scripts/benchmarks runs.
file(GLOB programs CONFIGURE_DEPENDS *.cpp)
foreach(program IN LISTS programs)
    cmake_path(GET program STEM topic)
    add_executable(benchmark_${topic} ${program})
    set_target_properties(benchmark_${topic} PROPERTIES OUTPUT_NAME ${topic}
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
    # The first line of each source names its libraries: "// Links: review augment".
    file(STRINGS ${program} links REGEX "^// Links:" LIMIT_COUNT 1)
    string(REGEX MATCHALL " [a-z_]+" libraries "${links}")
    list(TRANSFORM libraries REPLACE " " "flamlab_")
    target_link_libraries(benchmark_${topic} PRIVATE flamlab_test_support ${libraries})
    flamlab_use_headers(benchmark_${topic} core)
endforeach()
