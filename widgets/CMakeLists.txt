find_package(Qt6 REQUIRED COMPONENTS PrintSupport GLOBAL)
find_package(QCustomPlotQt6 REQUIRED GLOBAL)
flamlab_library(widgets MOC HEADERS widgets FOLDERS ${CMAKE_CURRENT_SOURCE_DIR}
                PUBLIC flamlab_models Qt6::Widgets Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6)
# The optimiser's last rounds take long here, and the time of drawing is spent in Qt.
target_compile_options(flamlab_widgets PRIVATE $<$<CONFIG:Release>:-O2>)
