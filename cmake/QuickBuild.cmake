# Most of a source's compile time goes to the headers of Qt and the standard library. With FLAMLAB_QUICK_BUILD these are
# compiled once, and a library's sources are compiled a few at a time. File-local names must then differ within a library.
set(core_headers <algorithm> <array> <atomic> <cmath> <complex> <expected> <functional> <future> <generator> <map>
    <memory> <mutex> <numbers> <numeric> <optional> <ranges> <set> <span> <vector>
    <QCoreApplication> <QDateTime> <QDir> <QFileInfo> <QJsonArray> <QJsonDocument> <QJsonObject> <QLocale>
    <QRegularExpression> <QSet> <QStringList> <QTimer>)
set(widgets_headers ${core_headers} <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QFileDialog> <QLabel>
    <QLineEdit> <QMenu> <QPainter> <QPushButton> <QTableView> <QToolButton> <QtEvents>)

# flamlab_header_set(NAME LIBRARY OPTIONS HEADERS...). Its users must optimise as it does; -O2 and -O3 mix.
function(flamlab_header_set name library options)
    file(CONFIGURE OUTPUT ${name}_headers.cpp CONTENT "")
    add_library(flamlab_${name}_headers OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/${name}_headers.cpp)
    target_link_libraries(flamlab_${name}_headers PRIVATE ${library})
    target_compile_options(flamlab_${name}_headers PRIVATE ${options})
    target_precompile_headers(flamlab_${name}_headers PRIVATE ${ARGN})
endfunction()

function(flamlab_use_headers target name)
    if(FLAMLAB_QUICK_BUILD)
        target_precompile_headers(${target} REUSE_FROM flamlab_${name}_headers)
    endif()
endfunction()

if(FLAMLAB_QUICK_BUILD)
    # GCC takes a batch's sources for headers, and sees each one's names in the next. The linter checks each alone.
    add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage;-Wno-shadow;-Wshadow=local>")
    set(CMAKE_UNITY_BUILD ON)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 6)
    flamlab_header_set(core Qt6::Core "" ${core_headers})
    flamlab_header_set(widgets Qt6::Widgets "" ${widgets_headers})
    flamlab_header_set(core_test Qt6::Core -O0 ${core_headers})
    flamlab_header_set(widgets_test Qt6::Widgets -O0 ${widgets_headers})
endif()
