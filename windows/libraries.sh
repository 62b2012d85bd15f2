#!/usr/bin/env bash
# Builds Qt and the other libraries for Windows from Debian's source packages, into $HELDENHAUS_WINDOWS/prefix.
# A library that is finished is skipped, and one that was interrupted goes on where it stopped.
set -euo pipefail
toolchain=$(dirname "$(readlink -f "$0")")/toolchain.cmake
mkdir -p "$HELDENHAUS_WINDOWS"/{apt/lists/partial,apt/parts,prefix/notices,sources}
cd "$HELDENHAUS_WINDOWS"
prefix=$PWD/prefix

# apt with lists of its own, so that the machine's stay as they are.
own_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$HELDENHAUS_WINDOWS/apt/sources.list" \
        -o Dir::Etc::SourceParts="$HELDENHAUS_WINDOWS/apt/parts" -o Dir::State::Lists="$HELDENHAUS_WINDOWS/apt/lists" \
        -o Dir::Cache="$HELDENHAUS_WINDOWS/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

fetch() {
    [[ ! -d sources/$1 ]] || return 0
    local key=/usr/share/keyrings/debian-archive-keyring.gpg
    apt-get indextargets --format "deb-src [signed-by=$key] \$(REPO_URI) \$(RELEASE) main" 'Origin: Debian' \
        'Identifier: Packages' | sort -u >apt/sources.list
    own_apt update
    (cd sources && own_apt source --download-only "$1")
    rm -rf "sources/$1.part"
    dpkg-source -q --no-check -x sources/"$1"_*.dsc "sources/$1.part"
    mv "sources/$1.part" "sources/$1"
}

# A source package's name, and its options for CMake. $target and $folders leave out what is not needed.
library() {
    local name=$1
    shift
    [[ ! -e prefix/notices/$name.txt ]] || return 0
    echo "Building $name for Windows."
    fetch "$name"
    [[ -e build/$name/build.ninja ]] ||
        cmake -S "sources/$name" -B "build/$name" -G Ninja --toolchain "$toolchain" --log-level=WARNING -Wno-dev \
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE="-O1 -DNDEBUG -w" -DCMAKE_INSTALL_PREFIX="$prefix" "$@"
    cmake --build "build/$name" --parallel "$(nproc)" --target "${target:-all}"
    for folder in ${folders:-.}; do
        cmake --install "build/$name/$folder" --strip >/dev/null
    done
    cp "sources/$name/debian/copyright" "prefix/notices/$name.txt"
    rm -rf "build/$name"
}

# Debian's source lacks the header for tablets.
library qt6-base -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON -DINPUT_opengl=no \
    -DFEATURE_{network,sql,dbus,xml,vulkan,pkg_config,tabletevent,direct2d1_1,system_zlib,system_jpeg}=OFF
library utf8proc -DBUILD_SHARED_LIBS=ON
# Only its parser of HTML is needed, which is given UTF-8.
library libxml2 -DLIBXML2_WITH_{C14N,CATALOG,DEBUG,FTP,HTTP,ICONV,LZMA,MODULES,PROGRAMS,PYTHON,SCHEMAS,SCHEMATRON,TESTS,ZLIB}=OFF
library libjpeg-turbo -DENABLE_STATIC=OFF -DWITH_{SIMD,TURBOJPEG}=OFF
# One of its headers forgets an include.
target=libqpdf folders="include libqpdf" library qpdf -DBUILD_STATIC_LIBS=OFF -DUSE_IMPLICIT_CRYPTO=OFF -DREQUIRE_CRYPTO_NATIVE=ON \
    -DCMAKE_CXX_FLAGS="-include cstdint"

# It is only headers.
mkdir -p prefix/share/cmake
cp -pru /usr/include/nlohmann prefix/include
cp -pru /usr/share/cmake/nlohmann_json prefix/share/cmake
