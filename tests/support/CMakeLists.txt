flamlab_library(test_support PUBLIC flamlab_audio Qt6::Test)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    target_compile_definitions(flamlab_test_support PRIVATE FLAMLAB_THREAD_SANITIZER)
endif()
