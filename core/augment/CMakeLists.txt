flamlab_library(augment FOLDERS dsp PUBLIC flamlab_features flamlab_labels)
