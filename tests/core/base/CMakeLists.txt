flamlab_tests(flamlab_base)
