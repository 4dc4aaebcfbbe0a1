flamlab_library(models MOC FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} PUBLIC Qt6::Gui)
foreach(layer audio labels features augment eval corpus learn review)
    target_link_libraries(flamlab_models PUBLIC $<TARGET_NAME_IF_EXISTS:flamlab_${layer}>)
endforeach()
