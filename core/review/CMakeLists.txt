flamlab_library(review PUBLIC flamlab_eval flamlab_features PRIVATE Eigen3::Eigen)
