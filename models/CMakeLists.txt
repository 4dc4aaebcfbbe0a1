flamlab_library(models MOC FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} PUBLIC flamlab_core Qt6::Gui)
target_compile_options(flamlab_models PRIVATE $<$<CONFIG:Release>:-O2>)
