flamlab_library(learn PUBLIC flamlab_methods)
