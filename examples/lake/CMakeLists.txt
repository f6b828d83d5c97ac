cmake_minimum_required(VERSION 3.16)
project(Lake CXX)

if(NOT TARGET Tidewright::shared)
    find_package(Tidewright REQUIRED)
endif()
find_package(SDL2 REQUIRED)
add_executable(lake game.cpp link.cpp main.cpp rollback.cpp window.cpp)
target_compile_features(lake PRIVATE cxx_std_20)
# The game's own arithmetic must give the same bits on both machines too.
target_compile_options(lake PRIVATE -ffp-contract=off)
target_link_libraries(lake PRIVATE Tidewright::shared SDL2::SDL2)
