# libtidewright, shared and static: the C API with all of the core inside it.
tw_library(api . tw_runtime tw_render tw_audio)
set_source_files_properties(instance.cpp PROPERTIES COMPILE_DEFINITIONS TW_VERSION="${PROJECT_VERSION}")
target_compile_definitions(tw_api PRIVATE TW_BUILDING_LIBRARY)
set_target_properties(tw_api PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
# On their own, so that a program which never draws does not link the renderer.
set_source_files_properties(drawing.cpp host_state.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(EMSCRIPTEN) # The WebAssembly of the JavaScript module.
    file(READ tidewright.h header)
    string(REGEX MATCHALL "TW_API [a-z_ *]+ tw_[a-z_]+\\(" calls "${header}")
    list(TRANSFORM calls REPLACE ".* ([a-z_]+)\\(" "_\\1")
    list(JOIN calls "," calls)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tidewright.h)
    set(imports ${PROJECT_SOURCE_DIR}/resources/module/imports.js)
    add_executable(tidewright-core $<TARGET_OBJECTS:tw_api>)
    target_link_libraries(tidewright-core PRIVATE tw_api)
    set_target_properties(tidewright-core PROPERTIES LINK_DEPENDS ${imports})
    target_link_options(tidewright-core PRIVATE ${TW_WEB_LINK_OPTIONS} -sEXPORT_ES6 --js-library=${imports}
        -sEXPORTED_FUNCTIONS=_malloc,_free,${calls})
    return()
endif()

set(parts api runtime objects flip ink mpm pond playback bodies pack render surface audio particles scene sim
    colliders numerics geometry base)
list(TRANSFORM parts REPLACE "(.+)" "$<TARGET_OBJECTS:tw_\\1>")
set(needs PkgConfig::highway PkgConfig::zstd TBB::tbb ${CMAKE_DL_LIBS})

add_library(tidewright_shared SHARED ${parts})
target_link_libraries(tidewright_shared PRIVATE ${needs})
if(WIN32) # So that the DLL needs nothing but Windows.
    target_link_options(tidewright_shared PRIVATE -static -s)
    set_target_properties(tidewright_shared PROPERTIES PREFIX "")
else()
    target_link_options(tidewright_shared PRIVATE LINKER:--no-undefined
        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
# For the example game, which sees the header alone.
configure_file(tidewright.h ${CMAKE_BINARY_DIR}/public/tidewright.h COPYONLY)
target_include_directories(tidewright_shared INTERFACE $<BUILD_INTERFACE:${CMAKE_BINARY_DIR}/public>)
add_library(Tidewright::shared ALIAS tidewright_shared)
add_library(tidewright_static STATIC ${parts})
set_target_properties(tidewright_shared tidewright_static PROPERTIES OUTPUT_NAME tidewright
    LINKER_LANGUAGE CXX LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib
    ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)
set_target_properties(tidewright_shared PROPERTIES EXPORT_NAME shared
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
set_target_properties(tidewright_static PROPERTIES EXPORT_NAME static)
# By their plain names, so that a project in C needs to find nothing else.
target_link_libraries(tidewright_static INTERFACE hwy zstd tbb ${CMAKE_DL_LIBS} stdc++ m)
add_custom_target(runtime DEPENDS tidewright_shared tidewright_static)

include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Tidewright)
write_basic_package_version_file(TidewrightConfigVersion.cmake COMPATIBILITY SameMinorVersion)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}
    OUTPUT_VARIABLE headers_from_libraries)
configure_file(tidewright.pc.in tidewright.pc @ONLY)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)
install(TARGETS tidewright_shared tidewright_static EXPORT Tidewright
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES tidewright.h TYPE INCLUDE)
install(EXPORT Tidewright NAMESPACE Tidewright:: FILE TidewrightConfig.cmake DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/TidewrightConfigVersion.cmake DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tidewright.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
