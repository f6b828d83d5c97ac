# The web page's C++. Natively it is only checked, and the wasm preset makes the real thing.
tw_library(web . tw_runtime tw_render tw_audio)
set(player tidewright-player)

if(EMSCRIPTEN)
    add_executable(${player} $<TARGET_OBJECTS:tw_web>)
    target_link_libraries(${player} PRIVATE tw_web)
    target_link_options(${player} PRIVATE ${TW_WEB_LINK_OPTIONS}
        -sEXPORTED_FUNCTIONS=_messageBuffer,_ask,_replyText,_replyBytes,_replySize)
    return()
endif()

# The program looks for it here, relative to itself, whether it is installed or not.
set(folder share/tidewright)
set(files ${CMAKE_BINARY_DIR}/${folder}/${player}.js ${CMAKE_BINARY_DIR}/${folder}/${player}.wasm)
set(built ${PROJECT_SOURCE_DIR}/build/wasm/bin/${player})
add_custom_target(web_player USES_TERMINAL
    COMMAND ${CMAKE_COMMAND} -E env --unset=CXXFLAGS --unset=LDFLAGS ${PROJECT_SOURCE_DIR}/packaging/build wasm ${player}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${CMAKE_BINARY_DIR}/${folder}
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${built}.js ${built}.wasm ${CMAKE_BINARY_DIR}/${folder})
if(TW_WEB_PLAYER)
    add_dependencies(tidewright web_player)
    install(FILES ${files} DESTINATION ${folder} COMPONENT editor)
endif()
