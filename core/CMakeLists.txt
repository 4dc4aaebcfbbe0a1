# Signal processing, files and learning, without a user interface. flamlab_core is all of it.
add_library(flamlab_core INTERFACE)
foreach(layer IN LISTS FLAMLAB_CORE_LAYERS)
    add_subdirectory(${layer})
    target_link_libraries(flamlab_core INTERFACE flamlab_${layer})
endforeach()
target_compile_features(flamlab_base PUBLIC cxx_std_23)
