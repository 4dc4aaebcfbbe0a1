flamlab_library(labels FOLDERS formats PUBLIC flamlab_base flamlab_audio)
