option(HELDENHAUS_UNITY "Compile each folder as one unit" ON)

# Adds the code below a folder. Each subfolder compiles as one unit, so its headers are parsed once; names in
# unnamed namespaces must therefore be unique within a folder.
function(heldenhaus_sources target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    list(FILTER files EXCLUDE REGEX "/app/cli/main\\.cpp$")
    target_sources(${target} PRIVATE ${files})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${HELDENHAUS_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH parent)
        cmake_path(NORMAL_PATH parent)
        cmake_path(RELATIVE_PATH parent BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
        string(REGEX REPLACE "/\\.?$" "" parent "${parent}")
        string(MAKE_C_IDENTIFIER "${parent}" group)
        set_source_files_properties("${file}" PROPERTIES UNITY_GROUP "${group}")
    endforeach()
endfunction()

# Makes the library heldenhaus_<name> of a folder, given from the project's root. It links the layers in USES, and its
# build fails if it includes a header of any other than those and the ones that they use.
function(heldenhaus_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 layer MOC "" "USES;LINKS;ORDER")
    set(target heldenhaus_${name})
    add_library(${target} STATIC)
    heldenhaus_sources(${target} "${PROJECT_SOURCE_DIR}/${folder}")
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
