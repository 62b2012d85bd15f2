option(HELDENHAUS_UNITY "Compile many files as one unit" ON)

# Most of a build's time goes into headers and templates, so the code below a folder compiles as one unit, and names in
# unnamed namespaces must be unique within it. Each further argument lists subfolders, joined by `+`, that form a unit
# of their own.
function(heldenhaus_sources target folder)
    cmake_path(ABSOLUTE_PATH folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    list(FILTER files EXCLUDE REGEX "/app/cli/main\\.cpp$")
    target_sources(${target} PRIVATE ${files})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${HELDENHAUS_UNITY} UNITY_BUILD_MODE GROUP)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE name)
    string(MAKE_C_IDENTIFIER "${name}" name)
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${name})
    if(NOT HELDENHAUS_CHECK)
        set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp"
                                    PROPERTIES UNITY_GROUP ${name})
    endif()
    foreach(unit IN LISTS ARGN)
        string(MAKE_C_IDENTIFIER "${name}_${unit}" group)
        string(REPLACE "+" ";" subfolders "${unit}")
        foreach(subfolder IN LISTS subfolders)
            file(GLOB_RECURSE members "${folder}/${subfolder}/*.cpp")
            set_property(SOURCE ${members} PROPERTY UNITY_GROUP ${group})
        endforeach()
    endforeach()
endfunction()

# For code that mostly calls Qt or the core, more optimising costs minutes and gains nothing that can be felt.
function(heldenhaus_optimise_lightly)
    if(NOT MSVC)
        add_compile_options($<$<CONFIG:Release>:-O1> $<$<CONFIG:Develop,Sanitize>:-O0>)
    endif()
endfunction()

# Makes the library heldenhaus_<name> of a folder, given from the project's root. It links the layers in USES, and its
# build fails if it includes a header of any other than those and the ones that they use.
function(heldenhaus_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 layer MOC "" "USES;LINKS;ORDER;UNITS")
    set(target heldenhaus_${name})
    add_library(${target} STATIC)
    heldenhaus_sources(${target} "${PROJECT_SOURCE_DIR}/${folder}" ${layer_UNITS})
    set_target_properties(${target} PROPERTIES AUTOMOC ${layer_MOC})

    set(allowed ${folder})
    foreach(used IN LISTS layer_USES)
        target_link_libraries(${target} PUBLIC heldenhaus_${used})
        get_target_property(inherited heldenhaus_${used} HELDENHAUS_FOLDERS)
        list(APPEND allowed ${inherited})
    endforeach()
    target_link_libraries(${target} PUBLIC ${layer_LINKS})
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${target} PROPERTIES HELDENHAUS_FOLDERS "${allowed}")
    list(JOIN allowed "|" allowed)
    list(JOIN layer_ORDER "," order)
    add_custom_command(TARGET ${target} PRE_LINK VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -DFOLDER=${folder} "-DALLOWED=${allowed}" "-DORDER=${order}"
                -P "${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake")
endfunction()

# To precompile. The check without unity groups is there to find missing includes, so it gets few of Qt's.
set(HELDENHAUS_STANDARD_HEADERS <algorithm> <chrono> <expected> <functional> <map> <memory> <set> <span> <variant>)
set(HELDENHAUS_WIDGET_HEADERS ${HELDENHAUS_STANDARD_HEADERS} <QWidget>)
if(HELDENHAUS_UNITY)
    list(APPEND HELDENHAUS_WIDGET_HEADERS <QAbstractItemModel> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel>
         <QLineEdit> <QListView> <QPainter> <QPushButton> <QSettings>)
endif()
