# Each folder may include only those before it. Those joined by `+` may include each other.
set(HELDENHAUS_LAYERS
    core/base core/setting core/character core/evaluation core/steps core/generator core/text core/planning
    core/floor_plan core/fight core/household core/town core/library
    core/campaign/state core/campaign/plans core/campaign/party core/campaign/town core/campaign/house core/campaign
    core/json core/files+core/bundled core/scripts core/import
    ui/wording ui/storage ui/output app/cli
    ui/kit ui/entries ui/printing ui/documents ui/settings ui/campaign ui/characters ui/window app/editor)

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
set(above "")
foreach(row IN LISTS HELDENHAUS_LAYERS)
    string(REPLACE "+" ";" folders "${row}")
    list(APPEND above ${folders})
    list(JOIN above "|" allowed)
    foreach(folder IN LISTS folders)
        file(GLOB_RECURSE files "${root}/${folder}/*.cpp" "${root}/${folder}/*.h")
        foreach(file IN LISTS files)
            file(STRINGS "${file}" includes REGEX "^#include \"[a-z_]+/")
            list(FILTER includes EXCLUDE REGEX "^#include \"(${allowed})/")
            if(includes)
                message(SEND_ERROR "${file} includes from a later layer: ${includes}")
            endif()
        endforeach()
    endforeach()
endforeach()

file(GLOB_RECURSE strays RELATIVE "${root}" "${root}/app/*.cpp" "${root}/core/*.cpp" "${root}/ui/*.cpp")
list(FILTER strays EXCLUDE REGEX "^(${allowed})/")
if(strays)
    message(SEND_ERROR "These belong to no layer: ${strays}")
endif()

# Two types of one name in different units would link without a word, and share their templates' code.
file(GLOB_RECURSE headers "${root}/app/*.h" "${root}/core/*.h" "${root}/ui/*.h")
foreach(header IN LISTS headers)
    file(STRINGS "${header}" definitions REGEX "^(struct|class|enum class) [A-Za-z0-9]+ (: .* )?{")
    string(REGEX MATCHALL "(struct|class) [A-Za-z0-9]+ " names "${definitions}")
    list(TRANSFORM names REPLACE "^[a-z]+ | $" "")
    foreach(name IN LISTS names)
        if(DEFINED home_of_${name})
            message(SEND_ERROR "${name} is defined in both ${home_of_${name}} and ${header}")
        endif()
        set(home_of_${name} "${header}")
    endforeach()
endforeach()
