# Writes the C source for embedded.h.
#
#   cmake -DOUTPUT=embedded.c "-DFILES=a;b" -P embed.cmake
#
# A file in a folder named "assets" is served under /assets/, any other at the root.
foreach(path IN LISTS FILES)
    string(REGEX MATCH "(assets/)?[^/]+$" name "${path}")
    string(MAKE_C_IDENTIFIER "${name}" array)
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    file(SHA256 "${path}" hash)
    string(SUBSTRING "${hash}" 0 20 etag)
    string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}};\n")
    string(APPEND rows "    {\"${name}\", \"\\\"${etag}\\\"\", ${array}, sizeof ${array}},\n")
endforeach()

file(WRITE "${OUTPUT}"
    "#include \"web/embedded.h\"\n${arrays}const EmbeddedFile EMBEDDED_FILES[] = {\n${rows}    {0},\n};\n")
