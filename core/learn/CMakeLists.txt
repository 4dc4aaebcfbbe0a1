flamlab_library(learn PUBLIC flamlab_methods PRIVATE Eigen3::Eigen)
