option(HELDENHAUS_UNITY "Compile many files as one unit" ON)

# Adds the code below the folders as one compile unit, as each further unit would parse the same headers and compile the
# same templates again. Names in unnamed namespaces must therefore be unique within it.
function(heldenhaus_unit target name)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        list(FILTER files EXCLUDE REGEX "/app/cli/main\\.cpp$")
        target_sources(${target} PRIVATE ${files})
        set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${name})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${HELDENHAUS_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Runs moc, and compiles what it writes within the named unit.
function(heldenhaus_moc target unit)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(HELDENHAUS_UNITY AND NOT HELDENHAUS_CHECK)
        set(written "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp")
        set(wrapper "${CMAKE_CURRENT_BINARY_DIR}/${target}_mocs.cpp")
        file(CONFIGURE OUTPUT "${wrapper}" CONTENT "#include \"${written}\"\n")
        target_sources(${target} PRIVATE "${wrapper}")
        set_source_files_properties("${wrapper}" PROPERTIES UNITY_GROUP ${unit} SKIP_AUTOMOC ON)
        set_source_files_properties("${written}" PROPERTIES HEADER_FILE_ONLY ON)
    endif()
endfunction()

# For code that mostly calls Qt or the rules, more optimising costs minutes and gains nothing that can be felt.
function(heldenhaus_optimise_lightly)
    if(NOT MSVC)
        add_compile_options($<$<CONFIG:Release>:-O1> $<$<CONFIG:Develop,Sanitize>:-O0>)
    endif()
endfunction()

# For files that compile one by one. That check is there to find missing includes, so it gets few of Qt's.
function(heldenhaus_precompile target)
    if(NOT HELDENHAUS_UNITY)
        target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <expected> <functional> <map> <memory> <set>
                                                    <span> <variant> ${ARGN})
    endif()
endfunction()
