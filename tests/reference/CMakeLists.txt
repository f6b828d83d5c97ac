add_executable(reference reference.cpp)
target_link_libraries(reference PRIVATE tw_runtime tw_formats)
add_test(NAME scene_reference_is_current
    COMMAND sh -c "$<TARGET_FILE:reference> markdown | diff - ${PROJECT_SOURCE_DIR}/docs/scene-reference.md")
add_test(NAME translations_are_complete
    COMMAND ${PROJECT_SOURCE_DIR}/translations/update --check $<TARGET_FILE:reference>)
