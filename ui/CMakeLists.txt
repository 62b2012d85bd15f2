heldenhaus_layer(wording ui/wording USES core LINKS Qt6::Core)
heldenhaus_layer(storage ui/storage MOC USES wording LINKS Qt6::Gui)
heldenhaus_layer(output ui/output USES storage)
heldenhaus_layer(kit ui/kit MOC USES output LINKS Qt6::Widgets Qt6::PrintSupport Qt6::Concurrent Qt6::Svg)
heldenhaus_layer(documents ui/documents MOC USES kit)
heldenhaus_layer(settings ui/settings MOC USES documents)
heldenhaus_layer(campaign ui/campaign MOC USES documents)
heldenhaus_layer(characters ui/characters MOC USES campaign)
heldenhaus_layer(window ui/window MOC USES characters settings)
target_compile_definitions(heldenhaus_wording PUBLIC "HELDENHAUS_VERSION=\"${PROJECT_VERSION}\"")

target_precompile_headers(heldenhaus_kit PRIVATE ${HELDENHAUS_COMMON_HEADERS})
foreach(layer documents settings campaign characters window)
    target_precompile_headers(heldenhaus_${layer} REUSE_FROM heldenhaus_kit)
endforeach()

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB icons CONFIGURE_DEPENDS "${resources}/icons/*.svg")
file(GLOB archetypes CONFIGURE_DEPENDS "${resources}/archetypes/*.json")
qt_add_resources(heldenhaus_storage bundled PREFIX / BASE "${resources}"
                 FILES ${archetypes} "${resources}/sample-campaign.json")
qt_add_resources(heldenhaus_output html PREFIX / BASE "${resources}" FILES "${resources}/sheet.css")
qt_add_resources(heldenhaus_kit style PREFIX / BASE "${resources}" FILES ${icons} "${resources}/style.qss")

set(german "${PROJECT_SOURCE_DIR}/translations/heldenhaus_de.ts")
set(compiled "${CMAKE_CURRENT_BINARY_DIR}/heldenhaus_de.qm")
add_custom_command(OUTPUT "${compiled}" COMMAND Qt6::lrelease -silent "${german}" -qm "${compiled}"
                   DEPENDS "${german}" VERBATIM)
qt_add_resources(heldenhaus_wording translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES "${compiled}")
add_custom_target(update_translations
    COMMAND Qt6::lupdate -silent -no-obsolete -locations none -I "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}"
            "${PROJECT_SOURCE_DIR}/app" -ts "${german}"
    VERBATIM)
