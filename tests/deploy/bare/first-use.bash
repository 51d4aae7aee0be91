#!/usr/bin/env bash
# What a new user does, on a system that has nothing installed.
set -euo pipefail
cd "$(dirname "$0")/../../.."

scripts/serve --port 0 --log off 2>serve.log &
service=$!
trap 'kill "$service"' EXIT
until grep -s '^uvad listening on' serve.log; do
    kill -0 "$service" || { cat serve.log && exit 1; }
    sleep 1
done
port=$(sed -n 's/^uvad listening on .*://p' serve.log)

# Usage: answers PATH BODY TEXT. There is no curl yet.
answers() {
    exec 3<>"/dev/tcp/127.0.0.1/$port"
    printf 'POST %s HTTP/1.0\r\nContent-Length: %d\r\n\r\n%s' "$1" "${#2}" "$2" >&3
    grep -F "$3" <&3
}

[[ ! -e build/uvad ]] || { echo "scripts/serve built the commands too" && exit 1; }

deck=$(echo {A,2,3,4,5,6,7,8,9,T,J,Q,K}{C,D,H,S})
answers /accordion "{\"cards\":\"$deck\"}" '"pile_count":'
answers /skyline '{"buildings":[[2,7,6]]}' '{"skyline":[{"x":2,"height":7},{"x":6,"height":0}]}'
answers /xor '{"a":4,"b":6}' '{"result":2}'

scripts/test tests/curl/solve.bats tests/commands/cli/commands.bats tests/commands/classes/archives.bats
for tool in javac chromium clang; do
    ! command -v "$tool" || { echo "scripts/test installed $tool" && exit 1; }
done
