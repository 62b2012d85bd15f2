find_package(Qt6 REQUIRED COMPONENTS Test)
# It has no build for Windows.
if(NOT WIN32)
    find_package(rapidcheck REQUIRED)
endif()

# Wine has the machine's files on drive Z.
set(source_folder "$<$<AND:$<BOOL:${WIN32}>,$<BOOL:${CMAKE_CROSSCOMPILING}>>:Z:>${PROJECT_SOURCE_DIR}")

# One program for all tests below the folders, and one CTest entry for each *_test.cpp in them.
function(heldenhaus_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "FOLDERS;LINKS")
    add_executable(${target})
    string(MAKE_C_IDENTIFIER ${target} unit)
    heldenhaus_unit(${target} ${unit} ${tests_FOLDERS})
    heldenhaus_moc(${target} ${unit})
    target_link_libraries(${target} PRIVATE Qt6::Test $<TARGET_NAME_IF_EXISTS:rapidcheck> ${tests_LINKS})
    target_compile_definitions(${target} PRIVATE "SOURCE_FOLDER=\"${source_folder}\"")
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    if(MINGW AND HELDENHAUS_UNITY)
        # Otherwise each inline function gets a section, and their names overflow the object file.
        target_compile_options(${target} PRIVATE -fwhole-program)
    endif()

    foreach(folder IN LISTS tests_FOLDERS)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*_test.cpp")
        foreach(file IN LISTS files)
            cmake_path(GET file STEM name)
            if(LINUX AND name MATCHES "^x11_")
                # Keys are bound differently there than on the offscreen platform.
                add_test(NAME ${folder}/${name} COMMAND xvfb-run -a $<TARGET_FILE:${target}> ${name})
                set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT
                    "TEST_UNDER_X11=1;LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/foreign_leaks.supp")
            elseif((LINUX OR NOT file MATCHES "/linux/") AND (TARGET rapidcheck OR NOT name STREQUAL "invariants_test"))
                add_test(NAME ${folder}/${name} COMMAND ${target} ${name})
            else()
                set_source_files_properties("${file}" PROPERTIES HEADER_FILE_ONLY ON SKIP_AUTOMOC ON)
            endif()
        endforeach()
    endforeach()
endfunction()

heldenhaus_tests(core-tests FOLDERS core LINKS heldenhaus_core)
heldenhaus_tests(ui-tests FOLDERS ui app LINKS heldenhaus_window heldenhaus_commands)
if(NOT HELDENHAUS_CHECK)
    add_dependencies(ui-tests heldenhaus-cli)
endif()

add_executable(benchmarks EXCLUDE_FROM_ALL)
heldenhaus_unit(benchmarks benchmarks benchmarks)
heldenhaus_moc(benchmarks benchmarks)
target_link_libraries(benchmarks PRIVATE Qt6::Test heldenhaus_window nlohmann_json::nlohmann_json)

add_executable(guide_pictures EXCLUDE_FROM_ALL)
heldenhaus_unit(guide_pictures guide_pictures pictures)
target_link_libraries(guide_pictures PRIVATE Qt6::Test heldenhaus_window)
target_compile_definitions(guide_pictures PRIVATE "SOURCE_FOLDER=\"${source_folder}\"")

# The two programs whose starts the benchmarks compare.
foreach(name bare editor)
    add_executable(${name}_probe EXCLUDE_FROM_ALL)
    heldenhaus_unit(${name}_probe ${name}_probe probes/${name})
    target_include_directories(${name}_probe PRIVATE "${PROJECT_SOURCE_DIR}")
    if(NOT HELDENHAUS_CHECK)
        add_dependencies(benchmarks ${name}_probe)
    endif()
endforeach()
target_link_libraries(bare_probe PRIVATE Qt6::Widgets)
target_link_libraries(editor_probe PRIVATE heldenhaus_window)

# libFuzzer brings the main function, so these link only in the `sanitize` preset. Lint reads them in any.
option(HELDENHAUS_FUZZ "Instrument the core for libFuzzer; needs Clang")
foreach(name stat_block text requirement)
    add_executable(${name}_fuzzer EXCLUDE_FROM_ALL)
    heldenhaus_unit(${name}_fuzzer ${name}_fuzzer fuzz/${name})
    target_link_libraries(${name}_fuzzer PRIVATE heldenhaus_core)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()
if(HELDENHAUS_FUZZ)
    target_compile_options(heldenhaus_rules PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_options(heldenhaus_core PRIVATE -fsanitize=fuzzer-no-link)
endif()
