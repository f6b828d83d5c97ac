cmake_minimum_required(VERSION 3.16)
project(Buoy C)

find_package(Tidewright REQUIRED)
add_executable(buoy buoy.c)
target_link_libraries(buoy PRIVATE Tidewright::shared)
add_executable(buoy_static buoy.c)
target_link_libraries(buoy_static PRIVATE Tidewright::static)
