find_package(LibXml2 REQUIRED GLOBAL)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

file(GLOB_RECURSE settings_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/settings/*.json")
add_custom_command(
    OUTPUT embedded_files.cpp
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/settings" -DOUTPUT=embedded_files.cpp
            -P "${CMAKE_CURRENT_SOURCE_DIR}/embed_settings.cmake"
    DEPENDS ${settings_files} embed_settings.cmake
    COMMENT "Embedding the built-in settings"
    VERBATIM)

heldenhaus_layer(core core ORDER
    base setting character evaluation steps generator text planning fight household floor_plan town library
    campaign/state campaign/party campaign/town campaign/house campaign json files+bundled scripts import
    UNITS evaluation+steps+generator+text+planning fight+household+floor_plan+town+library+campaign
          json+files+bundled+scripts import)
target_sources(heldenhaus_core PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp")
target_include_directories(heldenhaus_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(heldenhaus_core PRIVATE nlohmann_json::nlohmann_json LibXml2::LibXml2
                                              PkgConfig::utf8proc Threads::Threads)
