pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
flamlab_library(audio PUBLIC flamlab_base PRIVATE PkgConfig::SndFile)
