# What is installed beside the binary, and the .deb that cpack makes of it all.
set(here ${CMAKE_CURRENT_LIST_DIR})

install(FILES README.md openapi.yaml DESTINATION share/doc/uvad)
install(DIRECTORY docs deploy DESTINATION share/doc/uvad PATTERN package EXCLUDE)

# Usage: install_compressed(TEMPLATE NAME FOLDER). Debian wants gzip -9, with no time stamp.
function(install_compressed template name folder)
    configure_file(${here}/${template} ${name} @ONLY)
    execute_process(COMMAND gzip -9nf ${PROJECT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.gz DESTINATION ${folder})
endfunction()

set(CPACK_PACKAGE_CONTACT "The uvad maintainers <maintainers@uvad.invalid>"
    CACHE STRING "The package's Maintainer field. Set it to your own if you publish the package")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
install_compressed(uvad.1 uvad.1 share/man/man1)
install_compressed(changelog changelog share/doc/uvad)

# These name paths of the system, so only the package holds them.
install(FILES ${here}/uvad.service DESTINATION lib/systemd/system COMPONENT system EXCLUDE_FROM_ALL)
install(FILES ${here}/default RENAME uvad DESTINATION /etc/default COMPONENT system EXCLUDE_FROM_ALL)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};uvad;ALL;/;${PROJECT_BINARY_DIR};uvad;system;/")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION web)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${here}/conffiles ${here}/postinst ${here}/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Answers UVa 127, 105 and 10469, and finds the smallest input\nthat breaks a program.")

# dpkg-shlibdeps would ask for the oldest versions that have the symbols, which behave otherwise.
execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE libc ERROR_QUIET)
string(REGEX MATCH "[0-9.]+" libc "${libc}")
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    "libc6 (>= ${libc})"
    "libcjson1 (>= ${MIN_CJSON})"
    "libmicrohttpd12 (>= ${MIN_MICROHTTPD}) | libmicrohttpd12t64 (>= ${MIN_MICROHTTPD})")
include(CPack)
