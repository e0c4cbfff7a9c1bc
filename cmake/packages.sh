# shellcheck shell=bash disable=SC2034  # The lists are for the scripts that source this file.
# The packages that Flipwise needs, for ./run and .ci/run. environment.yml names them for conda-forge.

build_packages=(
    cmake g++ ninja-build libexpected-dev libgl-dev libhwy-dev fonts-dejavu-core
    qt6-base-dev qt6-l10n-tools qt6-multimedia-dev qt6-qpa-plugins qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools
    qt6-translations-l10n
)
# For GNOME's file dialog, for Wayland, and to show Chinese.
play_packages=(qt6-gtk-platformtheme qt6-wayland fonts-noto-cjk)
bench_packages=(libbenchmark-dev libflint-dev libm4ri-dev libxcb1-dev sgt-puzzles xauth xvfb)
package_packages=(dpkg-dev file qt6-wayland)
windows_packages=(dpkg-dev g++-mingw-w64-x86-64-posix nsis qt6-base-private-dev)
wine_packages=(fonts-wine openbox wine wine64 xauth xvfb)
check_packages=(
    clang-19 clang-format-19 libclang-rt-19-dev appstream dbus-daemon desktop-file-utils git shellcheck
    libbenchmark-dev libflint-dev libm4ri-dev libxcb1-dev
)

name_packages() {
    cat >&2 <<TEXT
Flipwise needs CMake 3.25, Ninja, a C++20 compiler, Highway, tl::expected and Qt 6.4 or later. To install them:
  Debian, Ubuntu:  sudo apt install ${build_packages[*]}
  Fedora:  sudo dnf install cmake gcc-c++ ninja-build expected-devel highway-devel qt6-qtbase-devel \
qt6-qtmultimedia-devel qt6-qtsvg-devel qt6-qttools-devel qt6-qttranslations
  Arch:  sudo pacman -S --needed cmake gcc ninja tl-expected highway qt6-base qt6-multimedia qt6-svg qt6-tools \
qt6-translations
TEXT
}

# Its installer makes micromamba a function of the user's shell, which a script does not inherit.
find_micromamba() {
    if [[ -x ${MAMBA_EXE:-} ]]; then echo "$MAMBA_EXE"; else type -P micromamba; fi
}

# Installs those that are missing. It fails where there is no apt, or no right to use it.
install_packages() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 1

    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "These packages are missing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || return 1
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq &&
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
