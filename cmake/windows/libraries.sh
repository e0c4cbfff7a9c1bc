#!/usr/bin/env bash
# libraries.sh FOLDER builds Qt Base and Highway for Windows from Debian's sources, and installs them in FOLDER.
# It does nothing if FOLDER holds them already, and it goes on from where it was interrupted.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=$1
work=$prefix/work

# Qt for Windows must be of the same version as the system's moc.
versions=$(dpkg-query -W qt6-base-dev libhwy-dev)
[[ -f $prefix/versions && $(<"$prefix/versions") == "$versions" ]] && exit
echo "Building Qt and Highway for Windows. This is done once, and takes some minutes." >&2

# With lists of its own, so that it needs no root and leaves the system's as they are.
fetch_sources() (
    mkdir -p "$work/lists/partial"
    cd "$work"
    # shellcheck disable=SC2016  # apt fills these in.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Origin: Debian' 'Identifier: Packages' 'Component: main' | sort -u >sources.list
    apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/lists")
    "${apt[@]}" update
    "${apt[@]}" source qt6-base highway
    mv qt6-base-* qt
    mv highway-* highway
)

# GCC may store wide vectors on Windows's stack, which is not aligned for them.
export CFLAGS=-Wa,-muse-unaligned-vector-move CXXFLAGS=-Wa,-muse-unaligned-vector-move

# build NAME [OPTION...]
build() {
    local name=$1
    shift
    cmake -S "$work/$name" -B "$work/build/$name" -G Ninja --toolchain "$here/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" "$@" >/dev/null
    cmake --build "$work/build/$name"
    cmake --install "$work/build/$name" --strip >/dev/null
    install -D "$work/$name/debian/copyright" "$prefix/licences/$name.txt"
}

# Debian leaves out the headers that tabletevent needs. The game uses none of the others.
unused_features=(
    tabletevent concurrent dbus direct2d1_1 network printsupport sql vulkan xml
    columnview dial fontcombobox fontdialog lcdnumber mdiarea splashscreen undoview wizard
    itemmodeltester pdf textmarkdownwriter textodfwriter
)
unused_features=("${unused_features[@]/#/-DFEATURE_}")

[[ -d $work/highway ]] || fetch_sources
build qt -DINPUT_opengl=no -DFEATURE_optimize_size=ON -DBUILD_WITH_PCH=ON "${unused_features[@]/%/=OFF}"
build highway -DBUILD_TESTING=OFF -DHWY_ENABLE_CONTRIB=OFF -DHWY_ENABLE_EXAMPLES=OFF -DHWY_ENABLE_TESTS=OFF

# What needs no building: the compiler's own libraries, Qt's translations and tl::expected.
for library in libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll; do
    x86_64-w64-mingw32-strip -o "$prefix/bin/$library" "$(x86_64-w64-mingw32-g++-posix -print-file-name="$library")"
done
install -D -t "$prefix/translations" /usr/share/qt6/translations/qtbase_*.qm
install -D -t "$prefix/include/tl" /usr/include/tl/expected.hpp
install -D -t "$prefix/share/cmake/tl-expected" /usr/share/cmake/tl-expected/*
for package in gcc-mingw-w64-base libexpected-dev mingw-w64-common; do
    cp "/usr/share/doc/$package/copyright" "$prefix/licences/$package.txt"
done
cp -rL /usr/share/common-licenses "$prefix/licences"
cp -r "$work/qt/LICENSES/." "$prefix/licences/qt"

rm -rf "$work"
echo "$versions" >"$prefix/versions"
