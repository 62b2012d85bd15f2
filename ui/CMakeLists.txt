heldenhaus_optimise_lightly()

heldenhaus_layer(wording ui/wording USES core LINKS Qt6::Core)
heldenhaus_layer(storage ui/storage MOC USES wording LINKS Qt6::Gui)
heldenhaus_layer(output ui/output USES storage)
heldenhaus_layer(kit ui/kit MOC USES output LINKS Qt6::Widgets Qt6::Concurrent)
heldenhaus_layer(entries ui/entries USES kit)
heldenhaus_layer(printing ui/printing USES kit LINKS Qt6::PrintSupport)
heldenhaus_layer(documents ui/documents MOC USES kit)
heldenhaus_layer(settings ui/settings MOC USES documents entries)
heldenhaus_layer(campaign ui/campaign MOC USES documents entries printing)
heldenhaus_layer(characters ui/characters MOC USES campaign)
heldenhaus_layer(window ui/window MOC USES characters settings)
target_compile_definitions(heldenhaus_wording PUBLIC "HELDENHAUS_VERSION=\"${PROJECT_VERSION}\"")

# A target of its own, as those that reuse its headers must wait until it is built.
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
add_library(heldenhaus_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp")
target_link_libraries(heldenhaus_headers PRIVATE Qt6::Widgets)
target_precompile_headers(heldenhaus_headers PRIVATE ${HELDENHAUS_WIDGET_HEADERS})
foreach(layer kit entries printing documents settings campaign characters window)
    target_precompile_headers(heldenhaus_${layer} REUSE_FROM heldenhaus_headers)
endforeach()

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB archetypes CONFIGURE_DEPENDS "${resources}/archetypes/*.json")
qt_add_resources(heldenhaus_storage bundled PREFIX / BASE "${resources}"
                 FILES ${archetypes} "${resources}/sample-campaign.json")
qt_add_resources(heldenhaus_output html PREFIX / BASE "${resources}" FILES "${resources}/sheet.css")
qt_add_resources(heldenhaus_kit style PREFIX / BASE "${resources}" FILES "${resources}/style.qss")
file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
qt_add_resources(heldenhaus_window manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}/docs" FILES ${manual})

set(translations "${PROJECT_SOURCE_DIR}/translations")
foreach(language de en)
    set(compiled "${CMAKE_CURRENT_BINARY_DIR}/heldenhaus_${language}.qm")
    add_custom_command(OUTPUT "${compiled}"
                       COMMAND Qt6::lrelease -silent "${translations}/heldenhaus_${language}.ts" -qm "${compiled}"
                       DEPENDS "${translations}/heldenhaus_${language}.ts" VERBATIM)
    qt_add_resources(heldenhaus_wording translation_${language} PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                     OPTIONS --no-compress FILES "${compiled}")
endforeach()
set(update Qt6::lupdate -silent -no-obsolete -locations none -I "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}"
           "${PROJECT_SOURCE_DIR}/app")
add_custom_target(update_translations
    COMMAND ${update} -ts "${translations}/heldenhaus_de.ts"
    COMMAND ${update} -pluralonly -ts "${translations}/heldenhaus_en.ts"
    VERBATIM)
