flamlab_library(models MOC FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} PUBLIC flamlab_core Qt6::Gui)
