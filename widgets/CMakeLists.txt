find_package(Qt6 REQUIRED COMPONENTS PrintSupport GLOBAL)
find_package(QCustomPlotQt6 REQUIRED GLOBAL)
flamlab_library(widgets MOC FOLDERS ${CMAKE_CURRENT_SOURCE_DIR}
                PUBLIC flamlab_models Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
