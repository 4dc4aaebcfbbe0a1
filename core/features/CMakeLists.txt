flamlab_library(features PUBLIC flamlab_audio PRIVATE PkgConfig::Fftw Eigen3::Eigen)
