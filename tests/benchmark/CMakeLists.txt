add_executable(scalar_flip scalar_flip.cpp)
add_executable(benchmark benchmark.cpp)
add_dependencies(benchmark scalar_flip)
target_link_libraries(benchmark PRIVATE tw_test_support Qt6::Core)
target_compile_definitions(benchmark PRIVATE TW_PEER="$<TARGET_FILE:scalar_flip>")

add_executable(editor_benchmark editor_benchmark.cpp)
target_link_libraries(editor_benchmark PRIVATE tw_rig)
