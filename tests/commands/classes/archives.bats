#!/usr/bin/env bats
# uvad grade on archives.
load ../cli/helpers

@test "a class as Moodle packs it gives each student a row, and a bad archive costs only its own" {
    write_xor right.c "$RIGHT"
    make_zip own.zip project/main.c=right.c __MACOSX/project/._main.c=9
    bsdtar -cPf climbs.zip --format ustar -s '|^|../../|' right.c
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
    expect_rows 'map(.detail) | add | test("contains .[.][.].*256 MiB.*damaged.*password.*three levels.*a link")'
    [[ $ERRORS == 'Accepted: 1 of 7 students.'*'Look at these by hand:'*'  d/locked.zip is locked'* ]]
    stress 0 xor --seconds 0 3.zip
    grade 2 xor damaged.zip
    [[ $ERRORS == 'uvad: damaged.zip is damaged'* ]]
    head -c 2000 class.zip >cut.zip
    grade 2 xor cut.zip
}

@test "an archive may give its files any mode" {
    write_xor in/deep/main.c "$RIGHT"
    printf '%s\n' '#mtree' './deep type=dir mode=0' './deep/main.c type=file mode=0 contents=in/deep/main.c' >list
    mkdir class && bsdtar -cf class/a.tar @list
    grade 0 xor class
}

@test "a file that cannot be unpacked costs at most its own student, who gets the reason" {
    write_xor right.c "$RIGHT" && write_xor adds.c "$ADDS"
    local long archive
    long=$(printf 'x%.0s' {1..261}).pdf
    make_zip class.zip {all/{a,b}/main.c,"all/b/$long","all/c/$long",__MACOSX/all/a/._"$long"}=right.c "all/d/main.c=adds.c"
    bsdtar -cf class.tar @class.zip
    for archive in class.zip class.tar; do
        grade 1 xor "$archive" --json
        expect_rows 'map([.student, .verdict]) == [["a", "accepted"], ["b", "accepted"], ["c", "not_run"], ["d", "wrong_answer"]]'
        expect_rows '.[2].detail | test("x{261}.pdf.*File name too long")'
    done
}

@test "a zip may use Deflate64, or be a tar by another name" {
    write_xor right.c "$RIGHT"
    mkdir class && bsdtar -czf class/b.zip --format ustar right.c
    make_zip class/a.zip main.c=right.c
    use_deflate64 class/a.zip
    grade 0 xor class
}

@test "two names that differ only in their Unicode form stay two students" {
    write_xor right.c "$RIGHT" && write_xor adds.c "$ADDS"
    make_zip class.zip $'Jose\xcc\x81/main.c=adds.c' $'Jos\xc3\xa9/main.c=right.c'
    grade 1 xor class.zip --json
    expect_rows 'map([.student, .verdict]) == [["Jose\u0301", "wrong_answer"], ["Jos\u00e9", "accepted"]]'
}

@test "a file that is locked in a class's zip is not lost in silence" {
    write_xor a/main.c "$RIGHT" && cp -r a b
    python3 -c 'import zipfile; z = zipfile.ZipFile("class.zip", "w"); z.write("a/main.c"); z.write("b/main.c"); z.filelist[1].flag_bits |= 1; z.close()'
    grade 1 xor class.zip --json
    expect_rows 'map(.verdict) == ["accepted", "not_run"] and (.[1].detail | contains("b/main.c"))'
}

# Usage: zip_as WRITER FILE NAME=SOURCE... It sets the headers as that writer does.
zip_as() {
    python3 - "$@" <<'END'
import sys, types, zipfile
writer, path, *entries = sys.argv[1:]
SYSTEMS = {"moodle": 6, "java": 0, "7-zip": 0, "explorer": 0}
ENCODINGS = {"explorer": "cp437", "macos": "utf-8"}  # these set no flag for it

class Entry(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        if writer in ENCODINGS:
            return self.filename.encode(ENCODINGS[writer]), self.flag_bits
        return super()._encodeFilenameFlags()

with open(path, "wb") as file:
    stream = types.SimpleNamespace(write=file.write, flush=file.flush)  # the sizes follow the data
    with zipfile.ZipFile(stream if writer in ("moodle", "java") else file, "w") as archive:
        if writer == "dropbox":
            archive.writestr("/", "")
        for name, source in (word.split("=") for word in entries):
            entry = Entry(name.replace("/", "\\") if writer == "powershell" else name)
            entry.create_system = SYSTEMS.get(writer, 3)
            entry.compress_type = zipfile.ZIP_LZMA if writer == "7-zip" else zipfile.ZIP_DEFLATED
            with archive.open(entry, "w", force_zip64=writer == "moodle") as content:
                content.write(open(source, "rb").read())
END
}

# A short text has the same bytes in both methods, so only the method's number changes.
use_deflate64() {
    python3 -c 'import re, sys; path = sys.argv[1]; old = open(path, "rb").read()
open(path, "wb").write(re.sub(rb"(?s)(PK\x03\x04.{4}|PK\x01\x02.{6})\x08", lambda head: head[1] + b"\x09", old))' "$1"
    [[ $(unzip -v "$1") == *Def64* ]]
}

@test "a name comes out as its writer meant it" {
    write_xor right.c "$RIGHT" && write_xor adds.c "$ADDS" && touch empty
    local writer
    for writer in moodle java 7-zip macos dropbox powershell explorer; do
        zip_as "$writer" class.zip {'Jörg Müller',Zoë}/{a.c=right.c,empty.txt=empty} René/a.c=adds.c
        grade 1 xor class.zip --json
        expect_rows 'map([.student, .verdict]) == [["Jörg Müller", "accepted"], ["René", "wrong_answer"], ["Zoë", "accepted"]]'
    done
    zip_as moodle class.zip 王小明_103_assignsubmission_file/a.c=right.c 李四_104_assignsubmission_file/a.c=adds.c
    use_deflate64 class.zip
    grade 1 xor class.zip --json
    expect_rows 'map([.student, .verdict]) == [["李四_104", "wrong_answer"], ["王小明_103", "accepted"]]'
}

@test "a name with the words of a tool's message is only a name" {
    write_xor right.c "$RIGHT"
    mkdir class
    zip_as 7-zip class/a.zip xor_encrypt.c=right.c 'incorrect password.txt=right.c'
    cp right.c $'passphrase\\\n\xf6.c' && bsdtar -czf class/b.tgz --format gnutar passphrase*
    grade 0 xor class --json
    expect_rows 'map(.look) == ["", ""]'
}

@test "a file whose bytes are damaged is lost, and is never graded" {
    write_xor a/main.c "$RIGHT" && write_xor b/main.c "$ADDS"
    python3 -c 'import zipfile; z = zipfile.ZipFile("class.zip", "w"); z.write("a/main.c"); z.write("b/main.c"); z.close()'
    sed -i 's/a + b/a ^ b/' class.zip
    grade 1 xor class.zip --json
    expect_rows 'map(.verdict) == ["accepted", "not_run"] and (.[1].detail | contains("b/main.c: it is damaged"))'
}

@test "a zip that is cut short after a zip that it holds is damaged" {
    write_xor right.c "$RIGHT" && make_zip own.zip main.c=right.c
    python3 -c 'import zipfile; z = zipfile.ZipFile("class.zip", "w"); z.write("own.zip"); size = z.fp.tell(); z.write("right.c"); z.close()
open("class.zip", "r+").truncate(size)'
    grade 2 xor class.zip
    [[ $ERRORS == *'may be cut short'* ]]
}
