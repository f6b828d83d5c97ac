add_executable(benchmark benchmark.cpp)
foreach(peer IN ITEMS scalar_flip scalar_ink)
    add_executable(${peer} ${peer}.cpp)
    add_dependencies(benchmark ${peer})
endforeach()
add_dependencies(benchmark tidewright)
target_link_libraries(benchmark PRIVATE tw_test_support Qt6::Core)
target_compile_definitions(benchmark PRIVATE TW_PEERS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/")

add_executable(scene_benchmark scene_benchmark.cpp)
target_link_libraries(scene_benchmark PRIVATE tw_test_support Qt6::Core)
add_dependencies(scene_benchmark tidewright)

add_executable(editor_benchmark editor_benchmark.cpp)
target_link_libraries(editor_benchmark PRIVATE tw_rig)

add_executable(scaling_benchmark scaling_benchmark.cpp)
target_link_libraries(scaling_benchmark PRIVATE tw_test_support tw_document)

add_executable(picture_benchmark picture_benchmark.cpp)
target_link_libraries(picture_benchmark PRIVATE tw_test_support tw_io_render)

add_executable(bake_benchmark bake_benchmark.cpp)
target_link_libraries(bake_benchmark PRIVATE tw_test_support tw_io)
add_dependencies(bake_benchmark tidewright)

add_executable(runtime_benchmark runtime_benchmark.cpp)
target_link_libraries(runtime_benchmark PRIVATE tidewright_shared tw_runtime)
