heldenhaus_optimise_lightly()

# The commands are a library, so that the tests can call them.
heldenhaus_layer(commands app/cli USES output)
qt_add_executable(heldenhaus-cli cli/main.cpp)
set_source_files_properties(cli/main.cpp PROPERTIES UNITY_GROUP app_cli_main)
set_target_properties(heldenhaus-cli PROPERTIES UNITY_BUILD ${HELDENHAUS_UNITY} UNITY_BUILD_MODE GROUP)
target_link_libraries(heldenhaus-cli PRIVATE heldenhaus_commands)

qt_add_executable(heldenhaus WIN32 MACOSX_BUNDLE)
heldenhaus_sources(heldenhaus editor)
target_link_libraries(heldenhaus PRIVATE heldenhaus_window)

include(packaging.cmake)
