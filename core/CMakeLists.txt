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

# A generated source waits for all that its library links, so this one is in the first.
add_library(heldenhaus_rules STATIC "${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp")
heldenhaus_unit(heldenhaus_rules characters base setting character evaluation steps generator text planning)
heldenhaus_unit(heldenhaus_rules campaigns fight household town library campaign json)
heldenhaus_unit(heldenhaus_rules plans floor_plan)
heldenhaus_precompile(heldenhaus_rules)
target_include_directories(heldenhaus_rules PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(heldenhaus_rules PRIVATE nlohmann_json::nlohmann_json PkgConfig::utf8proc Threads::Threads)

# The rules with all that reads and writes them. This is much code, and its time is spent in `json`.
add_library(heldenhaus_core STATIC)
heldenhaus_unit(heldenhaus_core formats files bundled scripts import)
heldenhaus_precompile(heldenhaus_core)
target_compile_options(heldenhaus_core PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
target_link_libraries(heldenhaus_core PUBLIC heldenhaus_rules PRIVATE nlohmann_json::nlohmann_json LibXml2::LibXml2
                                                                    Threads::Threads)
