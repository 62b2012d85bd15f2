heldenhaus_optimise_lightly()

# All that the command line needs too, and so without widgets.
add_library(heldenhaus_output STATIC)
heldenhaus_unit(heldenhaus_output output wording storage output)
heldenhaus_unit(heldenhaus_output maps output/maps)
heldenhaus_moc(heldenhaus_output output)
heldenhaus_precompile(heldenhaus_output <QCoreApplication>)
find_package(PkgConfig REQUIRED)
pkg_check_modules(qpdf REQUIRED IMPORTED_TARGET GLOBAL libqpdf)
target_link_libraries(heldenhaus_output PUBLIC heldenhaus_core Qt6::Gui PRIVATE PkgConfig::qpdf)
set_source_files_properties(output/print/pdf_patch.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<CXX_COMPILER_ID:Clang,AppleClang>:-std=c++17>)
target_compile_definitions(heldenhaus_output PRIVATE POINTERHOLDER_TRANSITION=4)
target_compile_definitions(heldenhaus_output PUBLIC "HELDENHAUS_VERSION=\"${PROJECT_VERSION}\"")

add_library(heldenhaus_window STATIC)
heldenhaus_unit(heldenhaus_window window kit entries printing documents settings window)
heldenhaus_unit(heldenhaus_window tabs campaign characters)
heldenhaus_unit(heldenhaus_window plan_editor campaign/plans)
heldenhaus_moc(heldenhaus_window window)
heldenhaus_precompile(heldenhaus_window <QWidget>)
target_link_libraries(heldenhaus_window PUBLIC heldenhaus_output Qt6::Widgets Qt6::Concurrent Qt6::PrintSupport)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB archetypes CONFIGURE_DEPENDS "${resources}/archetypes/*.json")
qt_add_resources(heldenhaus_output bundled PREFIX / BASE "${resources}"
                 FILES ${archetypes} "${resources}/sample-campaign.json")
qt_add_resources(heldenhaus_output html PREFIX / BASE "${resources}" FILES "${resources}/sheet.css" "${resources}/sheet.js")
include("${PROJECT_SOURCE_DIR}/cmake/fonts.cmake")
qt_add_resources(heldenhaus_output fonts PREFIX /fonts OPTIONS --no-compress FILES ${font_files})
qt_add_resources(heldenhaus_window style PREFIX / BASE "${resources}" FILES "${resources}/style.qss")
file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
list(FILTER manual EXCLUDE REGEX "/docs/dev/[^/]*$")
qt_add_resources(heldenhaus_window manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}/docs" FILES ${manual})

set(translations "${PROJECT_SOURCE_DIR}/translations")
foreach(language de en)
    set(compiled "${CMAKE_CURRENT_BINARY_DIR}/heldenhaus_${language}.qm")
    add_custom_command(OUTPUT "${compiled}"
                       COMMAND Qt6::lrelease -silent "${translations}/heldenhaus_${language}.ts" -qm "${compiled}"
                       DEPENDS "${translations}/heldenhaus_${language}.ts" VERBATIM)
    qt_add_resources(heldenhaus_output translation_${language} PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                     OPTIONS --no-compress FILES "${compiled}")
endforeach()
set(update Qt6::lupdate -silent -no-obsolete -locations none -I "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}"
           "${PROJECT_SOURCE_DIR}/app")
add_custom_target(update_translations
    COMMAND ${update} -ts "${translations}/heldenhaus_de.ts"
    COMMAND ${update} -pluralonly -ts "${translations}/heldenhaus_en.ts"
    VERBATIM)
