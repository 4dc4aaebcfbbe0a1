flamlab_library(train PUBLIC flamlab_learn)
