# The fonts of the printed pages go into the program, so that pages break alike on every machine.
# Each is PACKAGE:FILE. Without one, the system's nearest font stands in.
set(HELDENHAUS_FONT_FOLDER "/usr/share/fonts" CACHE PATH "Where the fonts to bundle are looked for")
set(font_files "")
set(font_packages "")
foreach(font noto-core:NotoSans-Regular.ttf noto-core:NotoSans-Bold.ttf noto-core:NotoSerif-Bold.ttf
             noto-core:NotoSerif-Italic.ttf blankenburg:Blankenburg_UNZ1A.ttf roboto-slab:RobotoSlab-Bold.otf
             bebas-neue:BebasNeue-Bold.otf play:Play-Bold.ttf)
    string(REPLACE ":" ";" parts "${font}")
    list(POP_FRONT parts package name)
    file(GLOB_RECURSE found "${HELDENHAUS_FONT_FOLDER}/${name}")
    if(found)
        list(GET found 0 path)
        set_source_files_properties("${path}" PROPERTIES QT_RESOURCE_ALIAS "${name}")
        list(APPEND font_files "${path}")
        list(APPEND font_packages "fonts-${package}")
    else()
        message(WARNING "${name} of the package fonts-${package} is missing, and is not bundled.")
    endif()
endforeach()
list(REMOVE_DUPLICATES font_packages)
foreach(package IN LISTS font_packages)
    install(FILES "/usr/share/doc/${package}/copyright" DESTINATION "share/doc/heldenhaus/fonts" RENAME "${package}" OPTIONAL)
endforeach()
