# shellcheck shell=bash
# What the scripts in tools share: installing packages, configuring, building and testing.
# All but the tests write to standard error only, and leave standard input and the working folder alone.

set -euo pipefail

root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "error: $*"
    exit 1
}

have() { command -v "$1" >/dev/null; }

# needs GROUP...: prints "PACKAGE DESCRIPTION" for each line of tools/packages in those groups.
needs() {
    local group package description
    while read -r group package description; do
        if [[ -n $group && " $* " == *" $group "* ]]; then echo "$package $description"; fi
    done <"$root/tools/packages"
}

uses_apt() { have apt-get && have dpkg-query; }

# first_offered 'A|B': the first of the packages that apt knows, or A if it knows none of them yet.
first_offered() {
    local package
    if [[ $1 == *'|'* ]] && compgen -G '/var/lib/apt/lists/*_Packages*' >/dev/null; then
        for package in ${1//|/ }; do
            if [[ $(apt-cache show "$package" 2>/dev/null) ]]; then echo "$package" && return; fi
        done
    fi
    echo "${1%%|*}"
}

# missing_packages GROUP...
missing_packages() {
    local installed choices package
    installed=$(dpkg-query --show --showformat '<${Package} ${db:Status-Status}>')
    while read -r choices _; do
        [[ $installed == *"<${choices%%|*} installed>"* ]] && continue
        package=$(first_offered "$choices")
        [[ $installed == *"<$package installed>"* ]] || echo "$package"
    done < <(needs "$@")
}

# Runs apt-get as root, and shows its output only if it fails.
apt_get() {
    local log command=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120 -qq --yes "$@")
    ((EUID == 0)) || command=(sudo "${command[@]}")
    log=$("${command[@]}" 2>&1 </dev/null) && return
    say "$log"
    return 1
}

# install_packages GROUP...: on Debian and its kin, installs those that are missing.
install_packages() {
    groups_needed=("$@")
    uses_apt || return 0
    install_missing "$@"
    if [[ " $* " == *' test '* ]]; then unpack_wayland_glfw; fi
}

# Before 3.4, GLFW for Wayland is a package that cannot be installed beside the one for X11. The tests run both.
unpack_wayland_glfw() (
    local folder=$root/build/glfw-wayland version
    version=$(dpkg-query --show --showformat '${Version}' libglfw3-dev)
    if [[ -e $folder/libglfw.so.3 ]] || dpkg --compare-versions "$version" ge 3.4; then return; fi
    mkdir -p "$folder"
    cd "$folder"
    download() { apt-get -qq -o APT::Sandbox::User=root download libglfw3-wayland >&2 </dev/null; }
    download 2>/dev/null || { apt_get update && download; } || fail "libglfw3-wayland could not be downloaded"
    dpkg-deb --extract libglfw3-wayland_*.deb package
    cp package/usr/lib/*/libglfw.so.3 .
    rm -r package libglfw3-wayland_*.deb
)

# install_missing GROUP...
install_missing() {
    local missing
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]} > 0)) || return 0

    ((EUID == 0)) || have sudo || fail "packages are missing; as root, run: apt-get install ${missing[*]}"
    say "Installing the missing packages: ${missing[*]}"
    apt_get update || say "warning: the package lists could not be updated, so the old ones are used"
    mapfile -t missing < <(missing_packages "$@") # The new lists may settle a choice otherwise.
    apt_get install --no-install-recommends "${missing[@]}" ||
        fail "the packages could not be installed; as root, run: apt-get install ${missing[*]}"
}

# fail_for_want_of WHAT: stops, and on a system where we install nothing, lists what to install.
fail_for_want_of() {
    local package description
    if ! uses_apt; then
        say "Install these with your system's package manager (Debian's names are in brackets):"
        while read -r package description; do
            say "  $description [${package##*|}]"
        done < <(needs "${groups_needed[@]}")
    fi
    fail "$1"
}

# require PROGRAM...
require() {
    local program
    for program; do have "$program" || fail_for_want_of "$program is not installed"; done
}

# configure PRESET FOLDER [CMAKE ARGUMENTS]: quiet unless it fails.
configure() {
    local log cache=$2/CMakeCache.txt
    require cmake ninja
    # A checkout that was moved or copied has a cache that still names the old one.
    if [[ -f $cache ]] && ! configured_here "$2"; then rm "$cache"; fi
    log=$(cd "$root" && cmake --preset "$1" "${@:3}" 2>&1 </dev/null) && return
    say "$log"
    rm -f "$2/build.ninja"
    fail_for_want_of "CMake could not configure the build"
}

# configured_here FOLDER
configured_here() { grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$1/CMakeCache.txt"; }

# build FOLDER [TARGET]: quiet when there is nothing to do.
build() {
    cmake --build "$1" ${2:+--target "$2"} </dev/null 2>&1 | while IFS= read -r line; do
        [[ $line == *'Re-checking globbed directories'* || $line == 'ninja: no work to do.' ]] || say "$line"
    done || fail "the build failed"
}

# run_tests PRESET FOLDER [CTEST ARGUMENTS]: then lists those that were skipped, whether or not others failed.
run_tests() (
    local corpus=${SKEWFALL_CORPUS:-$root/../shared} status=0
    if [[ -d $corpus ]]; then
        SKEWFALL_CORPUS=$(readlink -f "$corpus")
        export SKEWFALL_CORPUS
    fi
    cd "$root"
    ctest --preset "$1" --test-dir "$2" --parallel "$(getconf _NPROCESSORS_ONLN)" "${@:3}" || status=$?
    grep -s "^SKIPPED: " "$2/Testing/Temporary/LastTest.log" | sort -u || true
    return "$status"
)

# one_at_a_time COMMAND...: two scripts started together take turns, rather than build over each other.
one_at_a_time() {
    mkdir -p "$root/build"
    {
        if have flock; then flock 9; fi
        "$@"
    } 9>"$root/build/.lock"
}
