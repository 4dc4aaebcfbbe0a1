flamlab_library(test_support PUBLIC flamlab_audio Qt6::Test)
