tw_library(test_support support tw_runtime tw_pack tw_surface)
target_compile_definitions(tw_test_support PUBLIC TW_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    TW_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tidewright")

add_subdirectory(fuzz)
if(TW_FUZZERS)
    return()
endif()

tw_precompiled(tw_test_headers HEADERS ${TW_STANDARD_HEADERS} <QTest> LIBRARIES Qt6::Test Qt6::Gui)

# tw_tests(FOLDER PRECOMPILED LIBRARY...): each *_test.cpp in FOLDER becomes a QtTest program.
# FOLDER is their label, and the target FOLDER_tests builds them.
function(tw_tests folder precompiled)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_custom_target(${folder}_tests)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON
            RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${name} PRIVATE tw_test_support ${precompiled} ${ARGN})
        target_precompile_headers(${name} REUSE_FROM ${precompiled})
        add_dependencies(${folder}_tests ${name})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 900
            ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
    endforeach()
endfunction()

tw_tests(core tw_test_headers)
tw_tests(preview tw_test_headers tw_preview)
set_target_properties(hand_offs_test PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
add_subdirectory(validation)
tw_tests(app tw_test_headers tw_validation)
foreach(test IN ITEMS import_test import_faults_test)
    target_link_libraries(${test} PRIVATE OpenEXR::OpenEXR)
endforeach()
tw_tests(output tw_test_headers tw_io_export)
target_link_libraries(delivery_test PRIVATE OpenEXR::OpenEXR)
target_link_libraries(models_test PRIVATE PkgConfig::tiff)
# OpenVDB's templates are slow to compile, and clash with Qt's macros.
tw_library(vdb_reader vdb_reader ${OPENVDB_LIBRARY} Imath::Imath TBB::tbb)
set_target_properties(tw_vdb_reader PROPERTIES CXX_VISIBILITY_PRESET default DISABLE_PRECOMPILE_HEADERS ON)
target_link_libraries(delivery_test PRIVATE tw_vdb_reader)
foreach(test IN ITEMS playback_sound_test editor_output_test)
    target_link_libraries(${test} PRIVATE tw_shell)
    set_target_properties(${test} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endforeach()
tw_tests(api tw_test_headers tidewright_shared tw_io_render)
add_test(NAME runtime_installs_and_links
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/api/installed ${CMAKE_BINARY_DIR} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
find_package(SDL2 QUIET) # ./run does not install it.
if(SDL2_FOUND)
    add_subdirectory(${PROJECT_SOURCE_DIR}/examples/lake lake)
endif()
add_test(NAME two_games_end_with_one_hash
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/api/lockstep ${CMAKE_BINARY_DIR} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME packages_work COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/app/packaged ${CMAKE_BINARY_DIR})
foreach(client IN ITEMS blender module three web)
    add_test(NAME exports_in_${client} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/clients/${client}.test.js)
    set_tests_properties(exports_in_${client} PROPERTIES TIMEOUT 1200 ENVIRONMENT TIDEWRIGHT=$<TARGET_FILE:tidewright>)
endforeach()
add_subdirectory(benchmark)
add_subdirectory(reference)
add_subdirectory(wasm)

tw_precompiled(tw_window_test_headers
    HEADERS ${TW_STANDARD_HEADERS} <QApplication> <QLabel> <QMainWindow> <QMenu> <QOpenGLWidget> <QTest>
        <QThreadPool> <QTimer> <QUndoStack>
    LIBRARIES Qt6::Test Qt6::OpenGLWidgets Qt6::Multimedia)
set(TW_PRECOMPILED tw_window_test_headers)
tw_library(rig rig tw_test_support tw_shell tw_window_test_headers)
tw_tests(editor tw_window_test_headers tw_rig)
# Windows would take the focus from one another, if tests ran side by side.
file(GLOB window_tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/editor editor/*_test.cpp)
list(TRANSFORM window_tests REPLACE "\\.cpp" "")
set_tests_properties(${window_tests} editor_output_test playback_sound_test
    PROPERTIES RESOURCE_LOCK display)
foreach(scale 1.25 1.5 2)
    add_test(NAME tools_test_at_scale_${scale} COMMAND tools_test pickingAndPaintingAreExact)
    set_tests_properties(tools_test_at_scale_${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale}
        RESOURCE_LOCK display)
endforeach()
