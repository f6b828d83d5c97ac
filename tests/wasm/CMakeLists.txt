add_executable(scene_hash scene_hash.cpp)
target_link_libraries(scene_hash PRIVATE tw_runtime)
if(EMSCRIPTEN)
    target_link_options(scene_hash PRIVATE -sSINGLE_FILE -sNODERAWFS -sALLOW_MEMORY_GROWTH
        -sEXIT_RUNTIME -sENVIRONMENT=node)
else()
    set_target_properties(scene_hash PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME wasm_gives_the_native_hash
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compare $<TARGET_FILE:scene_hash>
            ${PROJECT_SOURCE_DIR}/build/wasm/bin/scene_hash.js
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
