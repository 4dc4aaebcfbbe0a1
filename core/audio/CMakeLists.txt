pkg_check_modules(SndFile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
pkg_check_modules(SampleRate REQUIRED IMPORTED_TARGET GLOBAL samplerate)
find_package(cubeb REQUIRED GLOBAL)
pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswresample)

flamlab_library(audio PUBLIC flamlab_base PRIVATE PkgConfig::SndFile PkgConfig::SampleRate cubeb::cubeb)

flamlab_module(ffmpeg ffmpeg flamlab_base PkgConfig::FFmpeg)
add_dependencies(flamlab_audio flamlab_ffmpeg)
