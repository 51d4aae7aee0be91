# shellcheck shell=bash
# The linters and type checkers. The compiler is one of them, with its warnings as errors.

# Programs with bugs, which are test data.
SAMPLES=tests/commands/programs/samples
DRIVERS=src/commands/languages/drivers

# Each version formats and warns a little differently, so 14 is used where the system offers it.
clang_tool() {
    want "$1-14"
    command -v "$1-14" || { need "$1" && command -v "$1"; }
}

lint_c() {
    local format tidy flags
    format=$(clang_tool clang-format)
    tidy=$(clang_tool clang-tidy)
    need g++
    read -ra flags < <(pkg-config --cflags libmicrohttpd libcjson cmocka)
    local sources=(src tests '(' -name node_modules -o -path "$SAMPLES" ')' -prune -o)
    find "${sources[@]}" -regex '.*\.\(c\|h\|cpp\|java\)' -exec "$format" --dry-run --Werror {} +
    # By default the analyser follows 225,000 steps from each function, which takes five minutes.
    flags+=(-Xclang -analyzer-config -Xclang max-nodes=40000)
    find "${sources[@]}" -name '*.c' -print0 | quietly xargs -0 -P "$(nproc)" -I {} \
        "$tidy" --quiet {} -- -std=c17 -D_GNU_SOURCE -DUVAD_VERSION='"0"' -Isrc -Itests "${flags[@]}"
    quietly "$tidy" --quiet tests/bench/*.cpp -- -std=c++17
}

lint_shell() {
    need shellcheck
    shellcheck .ci/run scripts/{uvad,serve,test,bench} scripts/lib/* deploy/stress-entry \
        deploy/package/{postinst,prerm} tests/curl/{run,*.ba{sh,ts}} tests/{commands,deploy}/*/*.bats tests/commands/cli/*.bash tests/deploy/bare/*.bash
}

lint_web() {
    local PATH=$PWD/tests/node_modules/.bin:$PATH
    REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
        quietly redocly lint --config tests/redocly.yaml openapi.yaml
    prettier --log-level warn --check 'src/service/web/**/*.{html,css,js}' 'tests/**/*.{js,mts}' 'deploy/*.yaml' \
        "$DRIVERS/*.cjs" "!$SAMPLES/**"
    eslint --max-warnings 0 --config tests/eslint.config.js --ignore-pattern "$SAMPLES/" src tests
    quietly openapi-typescript openapi.yaml --output build-test/client/schema.ts
    tsc --project tests
    tsc --allowJs --checkJs --noEmit --strict --skipLibCheck --target ES2022 --module Node16 \
        --typeRoots tests/node_modules/@types "$DRIVERS"/*.cjs
}

lint_python() {
    need mypy
    quietly mypy --strict --cache-dir "$SCRATCH/mypy" "$DRIVERS"/*.py
}

stage_lint() {
    use_build plain
    renice --priority 19 --pid "$BASHPID" >/dev/null
    lint_c
    lint_shell
    lint_web
    lint_python
    echo "The linters found nothing"
}
