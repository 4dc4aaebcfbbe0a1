find_package(Boost REQUIRED)
flamlab_library(eval PUBLIC flamlab_labels PRIVATE Boost::headers)
