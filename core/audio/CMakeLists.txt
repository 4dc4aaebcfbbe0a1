pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswresample)

flamlab_library(audio PUBLIC flamlab_base PRIVATE PkgConfig::SndFile PkgConfig::SampleRate PkgConfig::Ogg cubeb::cubeb)

flamlab_module(ffmpeg ffmpeg flamlab_base PkgConfig::FFmpeg)
add_dependencies(flamlab_audio flamlab_ffmpeg)
