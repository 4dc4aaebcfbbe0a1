pkg_check_modules(Fftw REQUIRED IMPORTED_TARGET GLOBAL fftw3f)
find_library(FFTW_THREADS_LIBRARY fftw3f_threads HINTS ${Fftw_LIBRARY_DIRS} REQUIRED)
find_package(Eigen3 REQUIRED GLOBAL)

flamlab_library(features PUBLIC flamlab_audio PRIVATE ${FFTW_THREADS_LIBRARY} PkgConfig::Fftw Eigen3::Eigen)
