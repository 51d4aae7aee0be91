#!/usr/bin/env bats
# A submission of several files, and a program among other people's files, in each language.
# shellcheck disable=SC2016 # the scripts are for another shell
load ../cli/helpers

PYTHON=('import sys' 'for line in sys.stdin:' '    a, b = map(int, line.split())')
JAVA='public static void main(String[] x) { java.util.Scanner in = new java.util.Scanner(System.in); while (in.hasNextLong())'
PAIRS='require("fs").readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number))'

@test "a student with helpers, tests and tools beside the program has one row" {
    write_xor class/cpp/main.cpp 'printf("%u\n", add(a, b))'
    sed -i '1i #include "sky.h"' class/cpp/main.cpp
    write class/cpp/sky.h 'unsigned add(unsigned a, unsigned b);'
    write class/cpp/sky.cpp '// int main() is elsewhere' 'unsigned add(unsigned a, unsigned b) { return a ^ b; }'
    write class/cpp/cmake-build-debug/CMakeFiles/id.cpp 'int main() {}'
    write class/java/src/uva/Main.java 'package uva;' "public class Main { $JAVA System.out.println(Building.add(in.nextLong(), in.nextLong())); } }"
    write class/java/src/uva/Building.java 'package uva;' 'class Building { static long add(long a, long b) { return a ^ b; } }'
    write class/js/main.js "for (const [a, b] of $PAIRS) console.log(require('./lib/sky')(a, b));"
    write class/js/lib/sky.js 'module.exports = (a, b) => (a ^ b) >>> 0;'
    write class/js/node_modules/left/index.js 'console.log(1)'
    write class/pascal/main.pas 'uses sky; var a, b: int64; begin while not seekeof do begin readln(a, b); writeln(add(a, b)) end end.'
    write class/pascal/sky.pas 'unit sky;' 'interface function add(a, b: int64): int64;' 'implementation function add(a, b: int64): int64; begin add := a xor b end; end.'
    write class/python/main.py 'from sky import add' "${PYTHON[@]}" '    print(add(a, b))'
    write class/python/sky.py 'def add(a, b): return a ^ b'
    write class/python/test_main.py 'import sky'
    write class/python/tests/check.py 'import main'
    write class/python/venv/lib/pip.py 'print(1)'
    write class/tucked/build/main.py "${PYTHON[@]}" '    print(a ^ b)'
    write class/upper.C '#include <cstdio>' "int main() { for (unsigned a, b; scanf(\"%u %u\", &a, &b) == 2;) $RIGHT; }"
    cp class/upper.C class/x.c++
    grade 0 xor class --json
    expect_rows 'map(.student) == ["cpp", "java", "js", "pascal", "python", "tucked", "upper.C", "x.c++"]'
    stress 0 xor --seconds 0 class/python
}

@test "each is judged alone, among classmates and under the teacher's files and variables" {
    write top/class/a.py 'import heapq' "${PYTHON[@]}" '    print(heapq.nsmallest(1, [a ^ b])[0])'
    write top/class/heapq.py "${PYTHON[@]}" '    print(a + b)'
    write top/class/b.js "if (require.main === module) for (const [a, b] of $PAIRS) console.log((a ^ b) >>> 0);"
    write top/class/c.js 'import { readFileSync } from "fs";' 'const require = () => ({ readFileSync });' "for (const [a, b] of $PAIRS) console.log((a ^ b) >>> 0);"
    write top/class/d/Main.java "public class Main { $JAVA System.out.println(Solution.add(in.nextLong(), in.nextLong())); } }"
    write top/Solution.java 'class Solution { static long add(long a, long b) { return a ^ b; } }'
    write top/class/e/main.py 'import os' 'open(os.path.dirname(__file__) + "/output.txt", "w")'
    write top/class/e/output.txt kept
    write package.json '{"type":"module"}'
    export FORCE_COLOR=1
    grade 1 xor top/class --json
    expect_rows 'map(.verdict) == ["accepted", "accepted", "accepted", "compile_error", "runtime_error", "wrong_answer"]'
    expect_rows '.[4].cause.detail | test("sandbox did not let.*PermissionError.*e/main.py:2")'
    stress 0 xor --seconds 0 top/class/a.py
    stress 0 xor --seconds 0 top/class/b.js
    stress 2 xor --seconds 0 top/class/d/Main.java
    stress 1 xor --seconds 0 top/class/e/main.py
    [[ $(<top/class/e/output.txt) == kept ]]
}

@test "a tool under a home folder is the one that runs, and the rest of that home stays closed" {
    mkdir -p home/.nvm/bin home/shims && echo secret >home/.nvm/token
    cp "$(node -p process.execPath)" home/.nvm/bin/node
    write_script home/shims/node "exec '$PWD/home/.nvm/bin/node' \"\$@\""
    write class/a.js "try { require('fs').readFileSync('$PWD/home/.nvm/token'); process.exit(1); } catch {}" \
        "if (process.execPath.includes('.nvm')) for (const [a, b] of $PAIRS) console.log((a ^ b) >>> 0);"
    PATH=$PWD/home/shims:$PATH grade 0 xor class
    PATH=$PWD/home/.nvm/bin:$PATH grade 0 xor class
}

@test "the marks are the same with 1 job and with 8, and with a header that is compiled once" {
    local i results=('a ^ b' 'a | b' 'a / b' 'a ^ b')
    for i in "${!results[@]}"; do
        write "class/$i.cpp" '#include <bits/stdc++.h>' "int main() { for (unsigned a, b; std::cin >> a >> b;) std::cout << (${results[i]}) << '\\n'; }"
    done
    write_xor class/floods.c 'while (!a) puts("1")'
    write_xor class/hangs.c "{ while (a == 3) continue; $RIGHT; }"
    grade 1 xor class --json --time-limit 1 --jobs 1
    expect_rows 'map(.passed) | .[0:2] == [22, 16] and .[3:] == [22, 0, 20]'
    local one=$REPORT
    grade 1 xor class --json --time-limit 1 --jobs 8
    diff <(echo "$one") <(echo "$REPORT")
}

@test "a test beside a program, a header that is included twice, a Java module and a pragma cost no mark" {
    mkdir class && cp -r "$PROGRAMS"/samples/{header-twice,java-module,pragma-target.cpp,with-a-test} class
    cp -r class/header-twice class/header-twice-too
    write class/own-queue/main.py 'import queue' "${PYTHON[@]}" '    print(queue.add(a, b))'
    write class/own-queue/queue.py 'def add(a, b): return a ^ b'
    write class/queue.py 'import queue' 'queue.Queue()' "${PYTHON[@]}" '    print(a ^ b)'
    write class/java-module/src/carry/Unused.java 'package carry; class Unused {}'
    grade 0 xor class --json --jobs 1 --reports reports
    expect_rows '.[-1] | .source == "class/with-a-test/carry.py" and .other_programs == ["test.py"]'
    [[ $(cat reports/header*/*) != *standard* ]]
    stress 0 xor --seconds 0 class/with-a-test
    [[ $REPORT == *'the best one: class/with-a-test/carry.py.'* ]]
}

@test "a refusal inside a library is told, with the student's own line" {
    grade 1 xor --json "$PROGRAMS"/samples/{pool.py,type-error.js,ReadsPastEnd.java}
    expect_rows '.[0] | .warnings[-1].code == "sandbox" and (.cause.detail | contains("pool.py:6: with m.Pool"))'
    expect_rows '.[1:] | all(.[].warnings[]?; .code != "sandbox")'
}

@test "a shim that is a link to a program of another name leads to the user's tool" {
    mkdir -p own/bin shims && cp "$(node -p process.execPath)" own/bin/node
    write shim.c '#include <stdlib.h>' '#include <unistd.h>' \
        'int main(int count, char **words) { return execv(getenv("CHOSEN") ? getenv("CHOSEN") : "/bin/false", words); }'
    cc -o shim shim.c && ln -s ../shim shims/node && ln -s ../shim shims/javac
    write a.js "if (process.execPath.includes('/own/')) for (const [a, b] of $PAIRS) console.log((a ^ b) >>> 0);"
    CHOSEN=$PWD/own/bin/node PATH=$PWD/shims:$PATH grade 0 xor a.js
    CHOSEN=$(readlink -f "$(command -v javac)") PATH=$PWD/shims:$PATH grade 0 xor "$PROGRAMS/samples/nested-public.java"
}

@test "under a limit on addresses, a right program is accepted or is not run" {
    (ulimit -v 4000000 && grade 0 218 "$PROGRAMS/samples/leetcode-right.cpp")
    (ulimit -v 300000 && grade 1 218 --json "$PROGRAMS/samples/leetcode-right.js")
    expect_json '.verdict == "not_run"'
    (ulimit -v 2000000 && grade 0 218 "$PROGRAMS/samples/leetcode-right.js")
    write roomy.cpp '#include <cstdio>' '#include <vector>' 'int main() { std::vector<char> room(700 << 20);' \
        'for (unsigned a, b; scanf("%u %u", &a, &b) == 2;) printf("%u\n", (a ^ b) + room[a % 9]); }'
    (ulimit -v 600000 && grade 1 xor --json roomy.cpp)
    expect_json '.verdict == "not_run" and (.detail | test("ulimit -v"))'
}

@test "a classmate who takes all the threads costs a Java program no mark" {
    ((EUID == 0)) || skip "it needs a user who has no other processes"
    local open
    open=$(mktemp -d -p /tmp) && chmod 777 "$open" && cp "$UVAD" "$PROGRAMS/samples/nested-public.java" "$open" && cd "$open"
    write threads.c '#include <pthread.h>' '#include <unistd.h>' 'static void *rest(void *none) { sleep(9); return none; }' \
        'int main(void) { pthread_t id; int i; for (i = 0; i < 50; i++) pthread_create(&id, 0, rest, 0); return usleep(400000); }'
    TMPDIR=$open prlimit --nproc=60 setpriv --reuid 4322 --regid 4322 --clear-groups \
        ./uvad grade xor --json --jobs 2 threads.c nested-public.java >"$SAVED.body" || true
    rm -r "$open"
    expect_rows 'map(.verdict) == ["wrong_answer", "accepted"]'
}

@test "a crash that a program has by itself does not excuse those that its classmates cause" {
    ((EUID == 0)) || skip "it needs a user who has no other processes"
    local open
    open=$(mktemp -d -p /tmp) && chmod 777 "$open" && cp -r "$UVAD" "$PROGRAMS/samples/classes/threads" "$open" && cd "$open"
    TMPDIR=$open prlimit --nproc=36 setpriv --reuid 4323 --regid 4323 --clear-groups \
        ./uvad grade xor --json --jobs 2 threads >"$SAVED.body" || true
    rm -r "$open"
    expect_rows 'map(.passed) == [18, 22, 22, 22]'
}
