# What a desktop needs beside the program, and the two Debian packages.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
set(share ${CMAKE_INSTALL_DATADIR})
set(resources ${PROJECT_SOURCE_DIR}/resources)
install(FILES tidewright.desktop tidewright-play.desktop DESTINATION ${share}/applications)
install(FILES tidewright-mime.xml DESTINATION ${share}/mime/packages RENAME tidewright.xml)
install(FILES org.tidewright.Tidewright.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${resources}/icons/tidewright.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME tidewright)
install(DIRECTORY ${resources}/samples ${resources}/schema DESTINATION ${share}/tidewright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${share}/doc/tidewright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples/c/ DESTINATION ${share}/doc/libtidewright-dev/example
    COMPONENT runtime)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples/lake DESTINATION ${share}/doc/libtidewright-dev COMPONENT runtime)

file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/tidewright.1.gz
    PATHS ${CMAKE_CURRENT_SOURCE_DIR}/tidewright.1 FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tidewright.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
file(READ NOTICES.md notices)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/copyright "${licence}\n${notices}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${share}/doc/tidewright)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${share}/doc/libtidewright-dev COMPONENT runtime)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tidewright.1 NOTICES.md ${PROJECT_SOURCE_DIR}/LICENSE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Tidewright project")
set(CPACK_PACKAGE_DIRECTORY ${CMAKE_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "real-time water scenes")

# The linker knows the libraries. These are what is loaded or run later.
set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME tidewright)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS
    "qt6-qpa-plugins, libqt6svg6, libegl-mesa0 | libegl-vendor, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_EDITOR_PACKAGE_RECOMMENDS "ffmpeg, qt6-translations-l10n")
set(CPACK_DEBIAN_EDITOR_DESCRIPTION "The editor and the command line. Build a scene, watch its water live, and
export it to a runtime, a web page or baked assets.")

set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME libtidewright-dev)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_DEPENDS "libhwy-dev, libstdc++-dev, libtbb-dev, libzstd-dev")
set(CPACK_DEBIAN_RUNTIME_PACKAGE_RECOMMENDS libopengl0)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_RUNTIME_DESCRIPTION "The C library that plays packs in a game, shared and static, with its header,
a CMake package and a pkg-config file.")
include(CPack)
