foreach(layer IN LISTS FLAMLAB_CORE_LAYERS)
    add_subdirectory(${layer})
endforeach()
