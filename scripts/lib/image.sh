# shellcheck shell=bash
# Builds the Dockerfile and tests its image: with Docker where an engine runs, else with buildah on a
# base that mmdebstrap makes. Either way the image's files end up in $WORK/root, and its
# configuration in $WORK/config.json.

docker_build() {
    local base=()
    [[ $1 == trixie ]] || base=(--build-arg "BASE=debian:$1-slim")
    IMAGE=uvad-test:$1
    quietly docker build "${base[@]}" --tag "$IMAGE" .
    docker image inspect --format '{{json .Config}}' "$IMAGE" >"$WORK/config.json"
    CONTAINER=$(docker create --read-only --cap-drop ALL --publish "127.0.0.1:$PORT:8080" "$IMAGE")
    docker export "$CONTAINER" | tar -C "$WORK/root" --exclude=dev -x
}

docker_build_stress() {
    quietly docker build --target stress --tag uvad-test:stress .
}

# Usage: ENGINE_stress [OPTION...] -- ARGUMENT..., with options of `docker run`.
docker_stress() {
    local options=()
    while [[ $1 != -- ]]; do options+=("$1") && shift; done
    docker run --rm --network none "${options[@]}" uvad-test:stress "${@:2}"
}

docker_start() { docker start --attach "$CONTAINER"; }
docker_run() { docker exec "$CONTAINER" "$@"; }
docker_terminate() { docker kill --signal TERM "$CONTAINER" >/dev/null; }
docker_written() { docker diff "$CONTAINER"; }

docker_clean_up() {
    [[ -z ${CONTAINER-} ]] || docker rm --force "$CONTAINER" >/dev/null
}

buildah_() {
    as_root env BUILDAH_ISOLATION=chroot \
        buildah --root "$WORK/store" --runroot "$WORK/run" --storage-driver vfs "$@"
}

# Usage: buildah_build_as NAME [OPTION...], which makes an image and a container of that name.
buildah_build_as() {
    # Without these, a newer buildah asks for higher limits, which a container or a VM may refuse.
    # An older one first lowers its own limit of processes to pid_max, and cannot raise it again.
    local processes pid_max
    processes=$(ulimit -Hu) pid_max=$(</proc/sys/kernel/pid_max)
    [[ $processes != unlimited ]] && ((processes < pid_max)) || processes=$pid_max
    local limits=(--ulimit "nofile=$(ulimit -Hn)" --ulimit "nproc=$processes")
    quietly buildah_ build --pull=never --network host --format docker "${limits[@]}" \
        --build-arg BASE=localhost/base --tag "localhost/$1" "${@:2}" .
    quietly buildah_ from "${limits[@]}" --name "$1" "localhost/$1"
}

buildah_build() {
    need mmdebstrap buildah netavark debian-archive-keyring
    quietly as_root mmdebstrap --variant=minbase "$1" "$WORK/base.tar"
    quietly buildah_ from --name base scratch
    quietly buildah_ add base "$WORK/base.tar" /
    quietly buildah_ commit --rm base localhost/base
    buildah_build_as uvad
    buildah_ inspect --type image localhost/uvad | jq .Docker.config >"$WORK/config.json"
    MOUNT=$(buildah_ mount uvad)
    as_root tar -C "$MOUNT" -c . | tar -C "$WORK/root" -x
    touch "$WORK/built"
}

buildah_build_stress() {
    buildah_build_as stress --target stress
}

buildah_stress() {
    local options=() entry_point
    while [[ $1 != -- ]]; do options+=("$1") && shift; done
    mapfile -t entry_point < <(buildah_ inspect stress | jq -r '.Docker.config.Entrypoint[]')
    buildah_ run "${options[@]}" stress "${entry_point[@]}" "${@:2}"
}

# It shares this machine's network, so it is kept to loopback and a free port.
buildah_run() {
    buildah_ run --network host --cap-drop ALL --env UVAD_HOST=127.0.0.1 --env "UVAD_PORT=$PORT" uvad "$@"
}

buildah_start() {
    local entry_point
    mapfile -t entry_point < <(jq -r '.Entrypoint[]' "$WORK/config.json")
    buildah_run "${entry_point[@]}"
}

# buildah does not pass a signal on, so it goes to the last of the processes that we started.
buildah_terminate() {
    local pid=$RUNNER child
    while child=$(pgrep --newest --parent "$pid"); do pid=$child; done
    as_root kill -TERM "$pid"
}

buildah_written() {
    as_root find "$MOUNT" -type f -size +0 -newer "$WORK/built"
}

buildah_clean_up() {
    [[ -z ${RUNNER-} ]] || buildah_terminate || true
    as_root rm -rf "$WORK"
}

require() {
    "${@:2}" && echo "ok: $1" && return
    say "FAILED: $1"
    return 1
}

check_running_image() {
    local health
    mapfile -t health < <(jq -r '.Healthcheck.Test[1:][]' "$WORK/config.json")
    "${ENGINE}_start" >"$WORK/log" 2>&1 &
    RUNNER=$!
    curl -fs --retry 30 --retry-delay 1 --retry-all-errors -o /dev/null "http://127.0.0.1:$PORT/readyz"
    require "the health check passes" "${ENGINE}_run" "${health[@]}"
    UVAD_URL=http://127.0.0.1:$PORT/ tests/curl/run
    "${ENGINE}_terminate"
    require "SIGTERM ends it with status 0" wait "$RUNNER"
    unset RUNNER
    require "it logged its requests" grep -q '"path":"/xor"' "$WORK/log"
    require "it wrote no file" test -z "$("${ENGINE}_written")"
}

# Tests that start a service of their own get the image's binary with the image's libraries.
use_image_binary() {
    local loader libraries
    loader=$(find "$WORK/root" -name 'ld-linux*' -print -quit)
    libraries=$(dirname "$(find "$WORK/root" -name 'libmicrohttpd.so*')")
    export UVAD=$WORK/uvad
    printf '#!/bin/bash\nexec %q --library-path %q %q "$@"\n' \
        "$loader" "$libraries" "$WORK/root/usr/bin/uvad" >"$UVAD"
    chmod +x "$UVAD"
}

test_stress_image() {
    say "Building the stress image with $ENGINE"
    "${ENGINE}_build_stress"
    export -f say as_root buildah_ buildah_stress docker_stress
    WORK=$WORK ENGINE=$ENGINE run_bats tests/deploy/image/stress.bats
}

test_image() {
    WORK=$SCRATCH/$1
    PORT=$(node --input-type=module \
        --eval 'console.log(String(await (await import("./tests/support/nginx.js")).freePort()))')
    mkdir -p "$WORK/root"
    trap '"${ENGINE}_clean_up"' EXIT
    say "Building the image on Debian $1 with $ENGINE"
    "${ENGINE}_build" "$1"
    IMAGE_ROOT=$WORK/root IMAGE_CONFIG=$WORK/config.json bats tests/deploy/image/contents.bats
    use_image_binary
    require "stress names the image that has compilers" \
        grep -q uvad-stress <(PATH=/none "$UVAD" stress xor tests/commands/programs/right.c 2>&1)
    check_running_image
    [[ $1 == trixie ]] || return 0
    # These depend most on the version of libmicrohttpd, and Debian 13 has the newer one.
    run_node_tests tests/service/sockets/{framing,shutdown}.test.js
    test_stress_image
}

stage_image() {
    ENGINE=buildah
    ! docker info >/dev/null 2>&1 || ENGINE=docker
    need procps
    (test_image trixie)
    (test_image bookworm)
}
