# Apart from the rest, since Qt's macros break OpenVDB's headers.
tw_library(vdb io/export/vdb tw_surface ${OPENVDB_LIBRARY} Imath::Imath)
# OpenVDB's templates share static variables with its library, which hiding them would split.
set_target_properties(tw_vdb PROPERTIES CXX_VISIBILITY_PRESET default DISABLE_PRECOMPILE_HEADERS ON)

tw_precompiled(tw_qt_core_headers HEADERS ${TW_STANDARD_HEADERS} <QCoreApplication> <QFile>
    LIBRARIES Qt6::Gui)
set(TW_PRECOMPILED tw_qt_core_headers)
tw_library(io "io;io/import;io/bake" tw_playback tw_pack tw_audio tw_render Qt6::Gui OpenGL::OpenGL)
target_link_libraries(tw_io PRIVATE PkgConfig::assimp ${DRACO_LIBRARY} PkgConfig::tiff OpenEXR::OpenEXR
    meshoptimizer::meshoptimizer)
# Bakes are keyed by the source of all that makes the water, so nobody has to remember a version.
set(solver_sources base geometry numerics colliders sim particles scene objects solvers bodies playback)
list(TRANSFORM solver_sources REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/core/\\1/*.cpp;${PROJECT_SOURCE_DIR}/core/\\1/*.h")
file(GLOB_RECURSE solver_sources CONFIGURE_DEPENDS ${solver_sources})
file(CONFIGURE OUTPUT solver_sources.txt CONTENT "${solver_sources}")
add_custom_command(OUTPUT solver_digest.cpp DEPENDS ${solver_sources} solver_sources.txt
    COMMAND ${CMAKE_COMMAND} -DLIST=solver_sources.txt -DOUTPUT=solver_digest.cpp
        -P ${PROJECT_SOURCE_DIR}/packaging/cmake/solver_digest.cmake)
add_library(tw_solver_digest STATIC solver_digest.cpp)
target_link_libraries(tw_io PUBLIC tw_solver_digest)
tw_library(io_render io/render tw_io OpenGL::EGL)
tw_library(io_export io/export tw_io_render)
target_link_libraries(tw_io_export PRIVATE PkgConfig::tinygltf tw_vdb meshoptimizer::meshoptimizer)
file(GLOB web CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/web/*.html ${PROJECT_SOURCE_DIR}/resources/web/*.js)
tw_embed(tw_io_export webText ${web})
file(GLOB engines CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/engines/*.gdshader
    ${PROJECT_SOURCE_DIR}/resources/engines/*.js ${PROJECT_SOURCE_DIR}/resources/engines/*.py)
tw_embed(tw_io_export engineText ${engines})

set(CMAKE_AUTOMOC ON)
tw_precompiled(tw_widget_headers
    HEADERS ${TW_STANDARD_HEADERS} <QApplication> <QLabel> <QLayout> <QMainWindow> <QMenu>
        <QMouseEvent> <QOpenGLWidget> <QPainter> <QPointer> <QThread> <QThreadPool> <QTimer> <QUndoStack>
    LIBRARIES Qt6::OpenGLWidgets)
set(TW_PRECOMPILED tw_widget_headers)
tw_library(widgets widgets tw_widget_headers Qt6::Svg)
target_link_libraries(tw_widgets PRIVATE PkgConfig::muparser)
tw_library(document document tw_io tw_widget_headers)
tw_library(preview preview tw_document)
tw_library(models models tw_document tw_widgets)
tw_library(tools tools tw_preview tw_render)
tw_library(viewport viewport tw_tools)
tw_library(sound sound tw_viewport tw_widgets Qt6::Multimedia)
tw_library(panels panels tw_models tw_tools)
tw_library(hull hull tw_widgets tw_tools)
tw_library(dialogs dialogs tw_io_export tw_document tw_widgets)
tw_library(shell shell tw_sound tw_dialogs tw_panels tw_hull tw_shape_preview)

# Qt3D is deprecated from Qt 6.8, so it is kept to this one library.
tw_library(shape_preview shape_preview tw_preview tw_render)
target_link_libraries(tw_shape_preview PRIVATE Qt6::3DCore Qt6::3DRender Qt6::3DExtras)

file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg
    ${PROJECT_SOURCE_DIR}/resources/samples/*.tide)
qt_add_resources(tw_widgets resources BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${resources})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(tw_shell TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(tw_shell translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${compiled})
