include(GNUInstallDirs)

# Debian's policy wants these compressed as far as gzip goes, and without a time stamp.
function(heldenhaus_install_gzipped file destination)
    cmake_path(GET file FILENAME name)
    configure_file("${file}" "${name}" @ONLY)
    execute_process(COMMAND gzip -9nfk "${CMAKE_CURRENT_BINARY_DIR}/${name}" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz" DESTINATION "${destination}")
endfunction()

install(TARGETS heldenhaus heldenhaus-cli BUNDLE DESTINATION . RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}")
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CHANGELOG.md"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/heldenhaus")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/heldenhaus" PATTERN dev EXCLUDE)

if(UNIX AND NOT APPLE)
    set(desktop "${PROJECT_SOURCE_DIR}/resources/desktop/org.heldenhaus.Heldenhaus")
    install(FILES "${desktop}.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES "${desktop}.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
    install(FILES "${desktop}.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
    install(FILES "${PROJECT_SOURCE_DIR}/resources/desktop/heldenhaus.svg"
            DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")

    set(package "${PROJECT_SOURCE_DIR}/resources/package")
    install(DIRECTORY "${package}/completions" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion")
    install(FILES "${package}/copyright" DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/heldenhaus")
    heldenhaus_install_gzipped("${package}/changelog" "${CMAKE_INSTALL_DATADIR}/doc/heldenhaus")
    foreach(program heldenhaus heldenhaus-cli)
        heldenhaus_install_gzipped("${package}/${program}.1" "${CMAKE_INSTALL_MANDIR}/man1")
    endforeach()
endif()

set(CPACK_PACKAGE_NAME heldenhaus)
set(CPACK_PACKAGE_CONTACT "The Heldenhaus project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Character and campaign editor for Savage Worlds game masters")
set(CPACK_PACKAGE_DESCRIPTION "Builds, generates, imports and prints characters and creatures, forecasts
and tracks fights, and runs a town and its houses between games. It works
offline, in English and German, and is an unofficial fan tool.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# A tool for a game; the section `games` would want it in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so does not show among the linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, qt6-image-formats-plugins, fonts-noto-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk")
include(CPack)
