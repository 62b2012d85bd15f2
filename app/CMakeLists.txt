heldenhaus_optimise_lightly()

# The commands are a library, so that the tests can call them.
add_library(heldenhaus_commands STATIC)
heldenhaus_unit(heldenhaus_commands commands cli)
heldenhaus_precompile(heldenhaus_commands <QCoreApplication>)
target_link_libraries(heldenhaus_commands PUBLIC heldenhaus_output)
qt_add_executable(heldenhaus-cli cli/main.cpp)
set_source_files_properties(cli/main.cpp PROPERTIES UNITY_GROUP app_cli_main)
set_target_properties(heldenhaus-cli PROPERTIES UNITY_BUILD ${HELDENHAUS_UNITY} UNITY_BUILD_MODE GROUP)
target_link_libraries(heldenhaus-cli PRIVATE heldenhaus_commands)

qt_add_executable(heldenhaus WIN32 MACOSX_BUNDLE)
heldenhaus_unit(heldenhaus editor editor)
target_link_libraries(heldenhaus PRIVATE heldenhaus_window)

if(WIN32)
    include("${PROJECT_SOURCE_DIR}/windows/resources.cmake")
endif()
if(WIN32 AND CMAKE_CROSSCOMPILING)
    include("${PROJECT_SOURCE_DIR}/windows/packaging.cmake")
else()
    include(packaging.cmake)
endif()
