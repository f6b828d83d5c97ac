file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(tidewright ${sources})
tw_unity(tidewright)
target_link_libraries(tidewright PRIVATE tw_runtime tw_shell)
target_precompile_headers(tidewright REUSE_FROM tw_widget_headers)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS TW_VERSION="${PROJECT_VERSION}")
install(TARGETS tidewright COMPONENT editor)

add_subdirectory(web)
