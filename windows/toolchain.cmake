# Builds for 64-bit Windows with Debian's MinGW. The POSIX flavour is the one that has std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# A unity group has more sections than a plain object file can number.
set(CMAKE_CXX_FLAGS_INIT -Wa,-mbig-obj)
# The other systems give a thread 8 MiB, which deeply nested input counts on.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,--stack,8388608)

# What libraries.sh has built.
set(CMAKE_FIND_ROOT_PATH "$ENV{HELDENHAUS_WINDOWS}/prefix" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "$ENV{HELDENHAUS_WINDOWS}/prefix/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig")

set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# moc, rcc and lrelease are the host's, which have the same version.
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR /usr/lib/x86_64-linux-gnu/cmake CACHE PATH "")
