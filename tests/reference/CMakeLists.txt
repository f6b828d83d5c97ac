add_executable(reference reference.cpp schema.cpp)
target_link_libraries(reference PRIVATE tw_runtime tw_io_export)
add_test(NAME scene_reference_is_current
    COMMAND sh -c "$<TARGET_FILE:reference> markdown | diff - ${PROJECT_SOURCE_DIR}/docs/scene-reference.md")
add_test(NAME schema_is_current
    COMMAND sh -c "$<TARGET_FILE:reference> schema | diff - ${PROJECT_SOURCE_DIR}/resources/schema/scene.schema.json")
add_test(NAME scenes_match_the_schema COMMAND node ${PROJECT_SOURCE_DIR}/tests/clients/schema.test.js)
add_test(NAME translations_are_complete
    COMMAND ${PROJECT_SOURCE_DIR}/translations/update --check $<TARGET_FILE:reference>)
