cmake_minimum_required(VERSION 3.25)
project(Heldenhaus VERSION 0.3.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Lets the checks run moc without compiling the libraries first.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

include(CTest)
if(WIN32)
    enable_language(RC)
endif()

find_package(nlohmann_json 3.11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Widgets PrintSupport)
if(CMAKE_CROSSCOMPILING)
    foreach(tool lrelease lupdate)
        find_program(${tool}_path ${tool} HINTS "${QT_HOST_PATH}/lib/qt6/bin" REQUIRED)
        add_executable(Qt6::${tool} IMPORTED)
        set_target_properties(Qt6::${tool} PROPERTIES IMPORTED_LOCATION "${${tool}_path}")
    endforeach()
else()
    find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
endif()

set(HELDENHAUS_CHECK "" CACHE STRING "Only check the code, and make no programs: `syntax` or `lint`")
find_program(CCACHE ccache)
if(HELDENHAUS_CHECK)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${PROJECT_SOURCE_DIR}/cmake/check_unit.sh" ${HELDENHAUS_CHECK})
    # A change of the checks then changes every command, and so repeats it.
    file(MD5 "${PROJECT_SOURCE_DIR}/.clang-tidy" checks)
    add_compile_definitions(HELDENHAUS_CHECKS_${checks})
elseif(CCACHE AND NOT MSVC)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj /Zc:preprocessor)
else()
    # Leaving a member out of a designated initializer is how this code asks for its default.
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
                        -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
    # A fused multiply-add, as on ARM, would change seeded results.
    add_compile_options(-ffp-contract=off)
    # When it optimises, GCC raises these two against sound uses of std::string and std::optional.
    add_compile_options("$<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-Wno-restrict;-Wno-maybe-uninitialized>")
endif()

include(cmake/targets.cmake)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_custom_target(layers COMMAND "${CMAKE_COMMAND}" -P "${PROJECT_SOURCE_DIR}/cmake/layers.cmake" VERBATIM)
add_dependencies(heldenhaus layers)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
