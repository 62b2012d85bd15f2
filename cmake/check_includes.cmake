# Fails if a file below FOLDER includes a header of a layer that is not among ALLOWED.
file(GLOB_RECURSE files "${FOLDER}/*.cpp" "${FOLDER}/*.h")
foreach(file IN LISTS files)
    file(STRINGS "${file}" includes REGEX "^#include \"[a-z_]+/")
    list(FILTER includes EXCLUDE REGEX "^#include \"(${ALLOWED})/")
    if(includes)
        message(SEND_ERROR "${file} may only include from ${ALLOWED}, but has: ${includes}")
    endif()
endforeach()
