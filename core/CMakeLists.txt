# Each folder is a library, and may include only what it links. tests/core/layers_test.cpp checks.
tw_library(base base PkgConfig::highway TBB::tbb Eigen3::Eigen ${CMAKE_DL_LIBS})
set_source_files_properties(base/platform.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # <windows.h> has macros.
tw_library(geometry geometry tw_base)
tw_library(numerics numerics tw_base)
tw_library(colliders colliders tw_geometry tw_numerics)
target_compile_options(tw_colliders PRIVATE $<$<CONFIG:Release>:-O3>) # Unrolls its loops over axes.
tw_library(sim sim tw_colliders)
target_compile_options(tw_sim PRIVATE $<$<CONFIG:Release>:-O3>) # Vectorises its sums of waves.
tw_library(particles particles tw_sim)
target_compile_options(tw_particles PRIVATE $<$<CONFIG:Release>:-O3>) # Likewise.
tw_library(surface surface tw_sim)
# These vectorise its loops over grids, and change no result.
target_compile_options(tw_surface PRIVATE $<$<CONFIG:Release>:-O3> -fno-trapping-math)
tw_library(scene scene tw_sim nlohmann_json::nlohmann_json)
tw_library(objects objects tw_scene)
foreach(solver IN ITEMS flip ink mpm pond)
    tw_library(${solver} solvers/${solver} tw_scene tw_particles)
endforeach()
target_compile_options(tw_flip PRIVATE $<$<CONFIG:Release>:-O3>) # Likewise.
target_compile_options(tw_pond PRIVATE $<$<CONFIG:Release>:-O3> -fno-trapping-math) # Vectorises its readout.
tw_library(bodies bodies tw_sim)
tw_library(playback playback tw_scene tw_bodies)
tw_library(render "render;render/gl;render/passes" tw_surface)
target_compile_options(tw_render PRIVATE $<$<CONFIG:Release>:-O3>) # Vectorises its loops over grids.
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*.glsl)
tw_embed(tw_render shaderText ${shaders})
tw_library(audio audio tw_sim)
tw_library(pack pack tw_playback PkgConfig::zstd)
target_compile_options(tw_pack PRIVATE $<$<CONFIG:Release>:-O3>) # Vectorises its filters.
tw_library(runtime runtime tw_objects tw_flip tw_ink tw_mpm tw_pond tw_playback tw_pack)

if(EMSCRIPTEN)
    set_source_files_properties(pack/bake_records.cpp pack/array_packing.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
add_subdirectory(api)
