tw_library(test_support support tw_runtime tw_pack)
target_compile_definitions(tw_test_support PUBLIC TW_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    TW_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tidewright")

tw_precompiled(tw_test_headers HEADERS ${TW_STANDARD_HEADERS} <QTest> LIBRARIES Qt6::Test Qt6::Gui)

# tw_tests(FOLDER PRECOMPILED LIBRARY...): each *_test.cpp in FOLDER becomes a QtTest program.
function(tw_tests folder precompiled)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON
            RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${name} PRIVATE tw_test_support ${precompiled} ${ARGN})
        target_precompile_headers(${name} REUSE_FROM ${precompiled})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
    endforeach()
endfunction()

tw_tests(core tw_test_headers)
tw_tests(app tw_test_headers tw_exchange)
tw_tests(output tw_test_headers tw_output)
foreach(test IN ITEMS playback_sound_test editor_output_test)
    target_link_libraries(${test} PRIVATE tw_shell)
    set_target_properties(${test} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endforeach()
add_subdirectory(wasm)
