flamlab_library(eval PUBLIC flamlab_labels flamlab_features PRIVATE Boost::headers)
