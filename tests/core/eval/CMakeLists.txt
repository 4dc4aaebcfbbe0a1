flamlab_tests(flamlab_eval)
