# shellcheck shell=bash
# Installs what a script lacks, and builds. Source it from the project's root.

say() {
    printf '%s\n' "$*" >&2
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Looks for what the package provides where that is simple, so that a Node or a CMake from another
# source counts, and so that a system without dpkg can be told what it lacks.
is_installed() {
    case $1 in
    libmicrohttpd-dev | libcjson-dev) pkg-config --exists "${1%-dev}" 2>/dev/null ;;
    libcmocka-dev) pkg-config --exists cmocka 2>/dev/null ;;
    libc6-dev) test -e /usr/include/stdio.h ;;
    nodejs) command -v node >/dev/null ;;
    default-jdk-headless) command -v javac >/dev/null ;;
    procps) command -v pgrep >/dev/null ;;
    nginx-light) test -x /usr/sbin/nginx ;;
    lib* | fonts-* | dpkg-dev | ca-certificates | *-keyring)
        ! has_apt || [[ $(dpkg-query -Wf '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
        ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        say "This needs root, so it runs through sudo: $*"
        sudo "$@"
    else
        say "This needs root, and there is no sudo: $*"
        exit 1
    fi
}

# A source that fails need not be the one we want, so only the install decides.
update_package_lists() {
    [[ ${lists_are_fresh-} ]] || as_root apt-get update -qq >&2 || true
    lists_are_fresh=yes
}

need() {
    local package missing=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ! has_apt; then
        say "Please install these, by your system's names for them: ${missing[*]}"
        exit 1
    fi
    say "Installing ${missing[*]}"
    update_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_build_tools() {
    need gcc libc6-dev make cmake pkg-config libmicrohttpd-dev libcjson-dev
}

# Usage: need_npm_packages FOLDER
need_npm_packages() {
    need nodejs npm ca-certificates
    cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return
    say "Installing the npm packages of $1"
    (cd "$1" && npm ci --ignore-scripts --no-audit --no-fund >&2)
    cp "$1/package-lock.json" "$1/node_modules/.installed"
}

# Prints a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return
    say "$output"
    return 1
}

# Usage: build FOLDER [CMAKE-OPTION...]
build() {
    say "Building $1"
    quietly cmake -S . -B "$@"
    quietly cmake --build "$1" --parallel "$(nproc)"
}
