flamlab_library(augment FOLDERS dsp PUBLIC flamlab_features $<TARGET_NAME_IF_EXISTS:flamlab_labels>)
