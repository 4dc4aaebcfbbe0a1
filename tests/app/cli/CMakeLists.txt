flamlab_tests(flamlab_core)
