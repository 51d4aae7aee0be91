# Writes the C source for one list of base/embedded.h.
#
#   cmake -DLIST=WEB_FILES "-DFILES=a;b" -P embed.cmake
#
# A file in a folder named "assets", or one level below it, keeps those folders in its name.
foreach(path IN LISTS FILES)
    string(REGEX MATCH "(assets/([^/]+/)?)?[^/]+$" name "${path}")
    string(MAKE_C_IDENTIFIER "${name}" array)
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    file(SHA256 "${path}" hash)
    string(SUBSTRING "${hash}" 0 20 etag)
    string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}};\n")
    string(APPEND rows "    {\"${name}\", \"\\\"${etag}\\\"\", {(const char *)${array}, sizeof ${array}}},\n")
endforeach()

file(WRITE ${LIST}.c
    "#include \"base/embedded.h\"\n${arrays}const EmbeddedFile ${LIST}[] = {\n${rows}    {0},\n};\n")
