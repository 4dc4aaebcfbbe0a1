foreach(folder support core models widgets app benchmarks)
    add_subdirectory(${folder})
endforeach()
