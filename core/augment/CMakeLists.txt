flamlab_library(augment FOLDERS dsp PUBLIC flamlab_features flamlab_labels)
# Without this, every complex product checks for NaN and no loop over bins is vectorised.
target_compile_options(flamlab_augment PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fcx-limited-range>)
