# shellcheck shell=bash
# Installs what a script lacks, and builds. Source it from the project's root.

say() {
    printf '%s\n' "$*" >&2
}

# Status 1 would read as a verdict of scripts/uvad.
give_up() {
    say "$@"
    exit 2
}

[[ $(uname -s) == Linux ]] || give_up "uvad needs Linux. On this system, run it in Docker:
    docker build -t uvad . && docker run --rm -p 127.0.0.1:8080:8080 uvad"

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
    libarchive-tools) command -v bsdtar >/dev/null ;;
    fp-compiler) command -v fpc >/dev/null ;;
    python3-sortedcontainers) python3 -c 'import sortedcontainers' 2>/dev/null ;;
    systemd) command -v systemd-analyze >/dev/null ;;
    groff-base) command -v groff >/dev/null ;;
    webkit2gtk-driver) command -v WebKitWebDriver >/dev/null ;;
    xvfb) command -v xvfb-run >/dev/null ;;
    procps) command -v pgrep >/dev/null ;;
    nginx-light) test -x /usr/sbin/nginx ;;
    lib* | fonts-* | ca-certificates | netavark | *-keyring)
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
        give_up "This needs root, and there is no sudo: $*"
    fi
}

# A stage that runs beside this one may be installing too, so they take turns.
apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive flock --close /etc/apt apt-get -qq "$@" >&2
}

# A source that fails need not be the one we want, so only the install decides.
update_package_lists() {
    [[ ${lists_are_fresh-} ]] || apt_get update || true
    lists_are_fresh=yes
}

need() {
    local package missing=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    has_apt || give_up "Please install these, by your system's names for them: ${missing[*]}"
    say "Installing ${missing[*]}"
    update_package_lists
    apt_get install -y --no-install-recommends "${missing[@]}"
}

# Installs those of the packages that this system offers.
want() {
    local package
    has_apt || return 0
    for package; do
        is_installed "$package" && continue
        update_package_lists
        [[ -z $(apt-cache search --names-only "^$package\$") ]] || need "$package"
    done
}

# Usage: need_version NAME LEAST TEXT, where the first number in the text is the version found.
need_version() {
    local found=unknown
    [[ ! $3 =~ [0-9]+(\.[0-9]+)+ ]] || found=${BASH_REMATCH[0]}
    printf '%s\n' "$2" "$found" | sort --check=quiet --version-sort ||
        give_up "uvad needs $1 $2 or later, and this system has $found.
Debian 12 or Ubuntu 24.04, or later, has all that it needs."
}

need_build_tools() {
    need gcc libc6-dev make cmake pkg-config libmicrohttpd-dev libcjson-dev
    need_version glibc 2.34 "$(getconf GNU_LIBC_VERSION)"
    need_version CMake 3.21 "$(cmake --version)"
    need_version libmicrohttpd 0.9.75 "$(pkg-config --modversion libmicrohttpd)"
    need_version cJSON 1.7.15 "$(pkg-config --modversion libcjson)"
}

# Usage: need_npm_packages FOLDER
need_npm_packages() {
    need nodejs npm ca-certificates
    need_version Node 18.0 "$(node --version)"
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

# Usage: [TARGETS='NAME...'] build FOLDER [CMAKE-OPTION...]
build() {
    local targets
    read -ra targets <<<"${TARGETS:-all}"
    say "Building $1"
    quietly cmake -S . -B "$@"
    quietly cmake --build "$1" --parallel "$(nproc)" --target "${targets[@]}"
}

# Usage: is_built PROGRAM
is_built() {
    [[ -e build/.built-$1 && -x build/$1 ]] &&
        [[ -z $(find CMakeLists.txt openapi.yaml src -newer "build/.built-$1" -print -quit) ]]
}

# Usage: need_program ROOT PROGRAM. It builds ROOT/build/PROGRAM, unless that is up to date. Stdin is
# left for the program, and so are CC and CXX, which are meant for a source that it is to test.
need_program() (
    cd "$1" || exit
    unset CC CXX
    ! is_built "$2" || exit 0
    need_build_tools
    mkdir -p build
    exec 9>build/.lock
    flock 9
    is_built "$2" || TARGETS=$2 build build
    touch "build/.built-$2"
) </dev/null
