# tw_precompiled(NAME HEADERS ... LIBRARIES ...): headers that are compiled once for many targets.
function(tw_precompiled name)
    cmake_parse_arguments(arg "" "" "HEADERS;LIBRARIES" ${ARGN})
    file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${name} STATIC ${CMAKE_BINARY_DIR}/empty.cpp)
    target_link_libraries(${name} PUBLIC ${arg_LIBRARIES})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

set(TW_STANDARD_HEADERS <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <mutex>
    <optional> <set> <string> <variant> <vector>)
tw_precompiled(tw_standard_headers HEADERS ${TW_STANDARD_HEADERS})

# The core goes into a shared library too. Hidden symbols keep calls within it direct.
function(tw_shareable target)
    if(NOT EMSCRIPTEN)
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
    endif()
endfunction()
tw_shareable(tw_standard_headers)

# Compiles a target's files in batches, since most of a small file's time goes on its headers.
# Highway's files include themselves once for each instruction set, and so must stand alone.
function(tw_unity target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} dispatches REGEX "^#define HWY_TARGET_INCLUDE")
        if(dispatches)
            set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
    endforeach()
endfunction()

# tw_library(NAME FOLDERS [LIBRARY...]): every source file in the list FOLDERS becomes the library
# tw_NAME. It uses the headers of the target that TW_PRECOMPILED names.
set(TW_PRECOMPILED tw_standard_headers)
function(tw_library name folders)
    list(TRANSFORM folders REPLACE "(.+)" "\\1/*.cpp;\\1/*.h")
    file(GLOB sources CONFIGURE_DEPENDS ${folders})
    add_library(tw_${name} STATIC ${sources})
    tw_unity(tw_${name})
    target_include_directories(tw_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(tw_${name} PUBLIC ${ARGN})
    target_precompile_headers(tw_${name} REUSE_FROM ${TW_PRECOMPILED})
    if(TW_PRECOMPILED STREQUAL tw_standard_headers)
        tw_shareable(tw_${name})
    endif()
endfunction()

# tw_embed(TARGET FUNCTION FILE...): gives TARGET `std::string_view tw::FUNCTION(name)`, which
# returns the text of the file with that name.
function(tw_embed target function)
    set(code "#include <stdexcept>\n#include <string_view>\nnamespace tw {\n")
    string(APPEND code "std::string_view ${function}(std::string_view name)\n{\n")
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME name)
        file(READ ${file} text)
        string(APPEND code "if (name == \"${name}\") return R\"embedded(${text})embedded\";\n")
    endforeach()
    string(APPEND code "throw std::logic_error(\"no such embedded file\");\n}\n}\n")
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    file(WRITE ${output}.new "${code}")
    file(COPY_FILE ${output}.new ${output} ONLY_IF_DIFFERENT)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    target_sources(${target} PRIVATE ${output})
endfunction()
