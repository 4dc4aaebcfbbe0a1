flamlab_library(study PUBLIC flamlab_train)
