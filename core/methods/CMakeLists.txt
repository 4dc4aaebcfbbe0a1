# Whatever lies in a folder named torch goes into the module, and the rest into the library.
flamlab_library(methods FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} PUBLIC flamlab_corpus flamlab_eval)
get_target_property(sources flamlab_methods SOURCES)
list(FILTER sources EXCLUDE REGEX "/torch/[^/]+$")
set_target_properties(flamlab_methods PROPERTIES SOURCES "${sources}")

file(GLOB recipes CONFIGURE_DEPENDS */recipes/*.json)
foreach(recipe IN LISTS recipes)
    cmake_path(GET recipe FILENAME name)
    configure_file(${recipe} ${FLAMLAB_DATA_DIR}/recipes/${name} COPYONLY)
endforeach()

# Found by its files, because the package file of a CUDA build demands the CUDA compiler, which nothing here needs.
find_path(TORCH_INCLUDE_DIR ATen/core/Tensor.h REQUIRED)
foreach(library torch torch_cpu c10)
    find_library(TORCH_LIBRARY_${library} ${library} REQUIRED)
    list(APPEND torch_libraries ${TORCH_LIBRARY_${library}})
endforeach()

flamlab_module(torch torch flamlab_methods ${torch_libraries})
file(GLOB sources CONFIGURE_DEPENDS */torch/*.cpp */torch/*.h)
target_sources(flamlab_torch PRIVATE ${sources})
target_include_directories(flamlab_torch SYSTEM PRIVATE ${TORCH_INCLUDE_DIR} ${TORCH_INCLUDE_DIR}/torch/csrc/api/include)
target_compile_definitions(flamlab_torch PRIVATE QT_NO_KEYWORDS)
# This code only calls LibTorch's kernels, so optimising it further buys nothing but compile time.
target_compile_options(flamlab_torch PRIVATE -O1)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    target_compile_options(flamlab_torch PRIVATE "SHELL:-include core/methods/torch/clang_prelude.h")
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # No symbol of libtorch itself is used, but it brings in the CUDA half where there is one.
    # A sanitizer's symbols come from the program that loads the module.
    target_link_options(flamlab_torch PRIVATE LINKER:--no-as-needed $<$<NOT:$<CONFIG:Sanitize>>:LINKER:--no-undefined>)
endif()
