# Makes the portable archive and the installer from a cross-build. Both hold the same folder.
set(here "${CMAKE_CURRENT_LIST_DIR}")
cmake_path(SET libraries NORMALIZE "${Qt6_DIR}/../../..")

# Beside the programs of the build too, so that they and the tests start there.
function(heldenhaus_ship destination)
    file(COPY ${ARGN} DESTINATION "${PROJECT_BINARY_DIR}/${destination}")
    install(FILES ${ARGN} DESTINATION "${destination}")
endfunction()

file(GLOB dlls "${libraries}/bin/*.dll")
file(COPY "${libraries}/bin/Qt6Test.dll" DESTINATION "${PROJECT_BINARY_DIR}")
file(COPY "${libraries}/plugins/platforms/qoffscreen.dll" DESTINATION "${PROJECT_BINARY_DIR}/plugins/platforms")
list(FILTER dlls EXCLUDE REGEX Qt6Test)
foreach(name libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${name}.dll OUTPUT_VARIABLE path
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    # Debian's come with their symbols, which are ten times the code.
    execute_process(COMMAND "${CMAKE_STRIP}" -o "${CMAKE_CURRENT_BINARY_DIR}/${name}.dll" "${path}" COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND dlls "${CMAKE_CURRENT_BINARY_DIR}/${name}.dll")
endforeach()
heldenhaus_ship(. ${dlls} "${here}/qt.conf")
heldenhaus_ship(plugins/platforms "${libraries}/plugins/platforms/qwindows.dll")
heldenhaus_ship(plugins/imageformats "${libraries}/plugins/imageformats/qjpeg.dll" "${libraries}/plugins/imageformats/qgif.dll")
heldenhaus_ship(translations "${QT_HOST_PATH}/share/qt6/translations/qtbase_de.qm")

install(TARGETS heldenhaus heldenhaus-cli DESTINATION .)
install(FILES "${here}/About.txt" "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CHANGELOG.md" DESTINATION .)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION . PATTERN dev EXCLUDE)
install(DIRECTORY "${libraries}/notices/" DESTINATION licences)
install(FILES "${PROJECT_SOURCE_DIR}/resources/package/copyright" DESTINATION licences RENAME heldenhaus.txt)
foreach(package gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 nlohmann-json3-dev nsis-common qt6-translations-l10n)
    install(FILES "/usr/share/doc/${package}/copyright" DESTINATION licences RENAME ${package}.txt)
endforeach()
# The notices refer to these.
foreach(licence Apache-2.0 CC0-1.0 GFDL-1.3 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0)
    install(FILES "/usr/share/common-licenses/${licence}" DESTINATION licences RENAME ${licence}.txt)
endforeach()

set(stem "heldenhaus-${PROJECT_VERSION}-windows")
add_custom_target(windows_packages
    COMMAND "${CMAKE_COMMAND}" -E rm -rf Heldenhaus ${stem}-portable.zip
    COMMAND "${CMAKE_COMMAND}" --install . --prefix Heldenhaus --strip
    COMMAND "${CMAKE_COMMAND}" -E tar cf ${stem}-portable.zip --format=zip Heldenhaus
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_BINARY_DIR}/Heldenhaus" -P "${here}/list_removals.cmake"
    COMMAND makensis -V2 -WX -NOCD -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION} "-DICON=${icon}" -DOUTPUT=${stem}-setup.exe
            "${here}/installer.nsi"
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
    DEPENDS heldenhaus heldenhaus-cli
    VERBATIM)
