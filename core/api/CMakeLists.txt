# libtidewright, shared and static: the C API with all of the core inside it.
tw_library(api . tw_runtime tw_render tw_audio)
set_source_files_properties(instance.cpp PROPERTIES COMPILE_DEFINITIONS TW_VERSION="${PROJECT_VERSION}")
# On their own, so that a program which never draws does not link OpenGL.
set_source_files_properties(drawing.cpp host_state.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(parts api runtime objects flip ink mpm pond playback bodies pack render surface audio particles scene sim
    colliders numerics geometry base)
list(TRANSFORM parts REPLACE "(.+)" "$<TARGET_OBJECTS:tw_\\1>")
set(needs PkgConfig::highway PkgConfig::zstd TBB::tbb OpenGL::OpenGL)

add_library(tidewright_shared SHARED ${parts})
target_link_libraries(tidewright_shared PRIVATE ${needs})
target_link_options(tidewright_shared PRIVATE LINKER:--no-undefined
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
add_library(tidewright_static STATIC ${parts})
set_target_properties(tidewright_shared tidewright_static PROPERTIES OUTPUT_NAME tidewright
    LINKER_LANGUAGE CXX LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib
    ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)
set_target_properties(tidewright_shared PROPERTIES EXPORT_NAME shared
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
set_target_properties(tidewright_static PROPERTIES EXPORT_NAME static)
# By their plain names, so that a project in C needs to find nothing else.
target_link_libraries(tidewright_static INTERFACE hwy zstd tbb -Wl,--push-state,--as-needed OpenGL
    -Wl,--pop-state stdc++ m)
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
