foreach(folder support core models widgets app benchmarks fuzz)
    add_subdirectory(${folder})
endforeach()
