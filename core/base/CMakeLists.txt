flamlab_library(base PUBLIC Qt6::Core Threads::Threads PRIVATE PkgConfig::XxHash)
