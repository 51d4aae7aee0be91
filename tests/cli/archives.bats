#!/usr/bin/env bats
# uvad grade on archives.
load helpers

# Usage: make_zip FILE NAME=SOURCE... A source is a file, or a number of zero bytes.
make_zip() {
    python3 - "$@" <<'END'
import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
    for name, source in (word.split("=") for word in sys.argv[2:]):
        archive.writestr(name, bytes(int(source)) if source.isdigit() else open(source, "rb").read())
END
}

@test "a class as Moodle packs it gives each student a row, and a bad archive costs only its own" {
    write_xor right.c "$RIGHT"
    make_zip own.zip project/main.c=right.c __MACOSX/project/._main.c=9
    make_zip climbs.zip main.c=right.c ../../escaped.c=right.c
    make_zip bomb.zip main.c=right.c zeros=270000000
    head -c 100 own.zip >damaged.zip
    bsdtar -cf locked.zip --format zip --options zip:encryption=traditional --passphrase secret right.c
    make_zip 2.zip 1.zip=own.zip && make_zip 3.zip 2.zip=2.zip && make_zip 4.zip 3.zip=3.zip
    ln -s "$PWD/right.c" link.c && bsdtar -czf link.tar.gz link.c
    make_zip class.zip 'Week 3/Zoë Ünal_17_assignsubmission_file_/own.zip=own.zip' __MACOSX/._x=1 \
        'Week 3/'{a/climbs.zip=climbs,b/bomb.zip=bomb,c.zip=damaged,d/locked.zip=locked,e.zip=4}.zip \
        'Week 3/f.tar.gz=link.tar.gz'
    grade 1 xor class.zip --json
    expect_rows '.[0] | .student == "Zoë Ünal_17_assignsubmission_file_" and .verdict == "accepted"
        and (.source | startswith("class.zip/Week 3/Zoë") and endswith("/own.zip/project/main.c"))'
    expect_rows '.[1:] | map(.student) == ["a", "b", "c.zip", "d", "e.zip", "f.tar.gz"] and all(.verdict == "not_run")'
    expect_rows 'map(.detail) | add | test("path with.*256 MiB.*damaged.*password.*three levels.*a link")'
    [[ $ERRORS == 'Accepted: 1 of 7 students.'*'Look at these by hand:'*'  d/locked.zip is locked'* ]]
    stress 0 xor --seconds 0 3.zip
    grade 2 xor damaged.zip
    [[ $ERRORS == 'uvad: damaged.zip is damaged'* ]]
}

@test "an archive may give its files any mode" {
    write_xor in/deep/main.c "$RIGHT"
    printf '%s\n' '#mtree' './deep type=dir mode=0' './deep/main.c type=file mode=0 contents=in/deep/main.c' >list
    mkdir class && bsdtar -cf class/a.tar @list
    grade 0 xor class
}
