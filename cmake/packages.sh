# shellcheck shell=bash disable=SC2034  # The lists are for the scripts that source this file.
# The Debian packages that Flipwise needs, for ./run and .ci/run.

build_packages=(
    cmake g++ ninja-build libexpected-dev libgl-dev libhwy-dev fonts-dejavu-core
    qt6-base-dev qt6-l10n-tools qt6-qpa-plugins qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-translations-l10n
)
# To follow a GNOME dark theme, and to show Chinese.
play_packages=(qt6-gtk-platformtheme fonts-noto-cjk)
bench_packages=(libbenchmark-dev libm4ri-dev libxcb1-dev sgt-puzzles xauth xvfb)
package_packages=(dpkg-dev file)
check_packages=(
    clang-19 clang-format-19 clang-tidy-19 libclang-rt-19-dev desktop-file-utils git shellcheck
    libbenchmark-dev libm4ri-dev libxcb1-dev
)

install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [[ ! -f ${root:?}/build/release/build.ninja ]]; then
            echo "Flipwise needs CMake 3.25, Ninja, a C++20 compiler, Highway, tl::expected, and Qt 6.4 or later with"
            echo "Widgets, SVG, Test and the Linguist tools. If the build fails, install what Debian calls: $*"
        fi >&2
        return
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || {
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}
