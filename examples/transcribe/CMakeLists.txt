cmake_minimum_required(VERSION 4.4)
project(transcribe LANGUAGES C CXX)

find_package(Flamlab REQUIRED)
add_executable(transcribe main.cpp)
target_link_libraries(transcribe PRIVATE Flamlab::core)
