set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT EMSCRIPTEN)
    # The sloppiness lets ccache work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${CMAKE_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
# Sanitizers make the compiler's analysis cry wolf, and so do compilers newer than CI's.
if(NOT CMAKE_BUILD_TYPE STREQUAL Sanitized AND "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "GNU 12|Clang 1[4-6]")
    add_compile_options(-Werror)
endif()

# The same bits everywhere: no fused multiply-add, and one kind of char.
add_compile_options(-ffp-contract=off -fno-math-errno -fsigned-char)
add_compile_definitions(EIGEN_DONT_VECTORIZE HWY_DISABLE_BMI2_FMA)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT EMSCRIPTEN)
    # The targets that are wanted, since each version of Highway has more. The scalar one is for tests.
    add_compile_definitions(HWY_COMPILE_ALL_ATTAINABLE "HWY_DISABLED_TARGETS=~(HWY_AVX3|HWY_AVX2|HWY_SSE4|HWY_EMU128|HWY_SCALAR)")
else() # NEON and WebAssembly's SIMD need no choice at run time, and Float8 cannot hold SVE's vectors.
    add_compile_definitions(HWY_COMPILE_ONLY_STATIC)
endif()
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64 AND NOT EMSCRIPTEN)
    # Highway 1.0 asks for this extension, and GCC inlines only between equals. None of it is used.
    add_compile_options(-march=armv8-a+crypto -Wno-psabi)
endif()
if(MINGW) # GCC does not align the stack for AVX on Windows (its bug 54412).
    add_compile_options(-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj)
endif()

if(EMSCRIPTEN)
    add_compile_options(-msimd128 -fwasm-exceptions)
    add_link_options(-msimd128 -fwasm-exceptions)
    set(TW_WEB_LINK_OPTIONS --no-entry -sMODULARIZE -sEXPORT_NAME=createCore -sENVIRONMENT=web,worker
        -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
        -sEXPORTED_RUNTIME_METHODS=GL,HEAPU8 -sDYNAMIC_EXECUTION=0)
    if(EMSCRIPTEN_VERSION VERSION_GREATER 3.1.26) # It has 64 kB by default, where it had 5 MB.
        add_link_options(-sSTACK_SIZE=5MB)
    else() # It always exports that.
        list(TRANSFORM TW_WEB_LINK_OPTIONS REPLACE ",HEAPU8" "")
    endif()
endif()
