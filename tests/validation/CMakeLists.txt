set(TW_PRECOMPILED tw_qt_core_headers)
tw_library(validation . tw_test_support tw_io)
add_executable(validate command/validate.cpp)
target_link_libraries(validate PRIVATE tw_validation)
