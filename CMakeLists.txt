cmake_minimum_required(VERSION 3.21)
project(uvad VERSION 1.5.0 LANGUAGES C
    DESCRIPTION "HTTP JSON service that solves and explains three UVa judge problems")

option(BUILD_TESTING "Also build the unit tests, which need cmocka" OFF)
option(UVAD_WERROR "Treat warnings as errors" OFF)
set(UVAD_SANITIZE "" CACHE STRING "The value for -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
set(MIN_MICROHTTPD 0.9.75)
set(MIN_CJSON 1.7.15)
pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd>=${MIN_MICROHTTPD})
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson>=${MIN_CJSON})

add_compile_definitions(_GNU_SOURCE UVAD_VERSION="${PROJECT_VERSION}")
# Callbacks share signatures, so a parameter that one of them leaves unused is fine.
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wvla
    -Wno-unused-parameter "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
if(UVAD_WERROR)
    add_compile_options(-Werror)
endif()

# Test builds keep their assertions. The benchmark measures what is released.
if(BUILD_TESTING AND NOT UVAD_BENCH)
    add_compile_options(-UNDEBUG)
endif()

if(UVAD_SANITIZE)
    add_compile_options(-fsanitize=${UVAD_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${UVAD_SANITIZE})
    if(UVAD_SANITIZE MATCHES "address")
        add_compile_definitions(UVAD_ASAN)
    endif()
elseif(CMAKE_BUILD_TYPE STREQUAL "Release")
    # It would optimise the whole program again for each test, and inline what a test wraps.
    if(NOT BUILD_TESTING OR UVAD_BENCH)
        include(CheckIPOSupported)
        check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
    endif()
    add_compile_options(-fstack-protector-strong -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2)
    add_link_options(-Wl,-z,relro,-z,now)
endif()

# Usage: embed(LIST PATTERN...), which makes LIST.c
function(embed list)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    add_custom_command(OUTPUT ${list}.c
        COMMAND ${CMAKE_COMMAND} -DLIST=${list} "-DFILES=${files}"
            -P ${PROJECT_SOURCE_DIR}/src/embed.cmake
        DEPENDS ${files} src/embed.cmake
        VERBATIM)
endfunction()
embed(WEB_FILES openapi.yaml src/service/web/*.html src/service/web/assets/*.* src/service/web/assets/*/*)
embed(DRIVER_FILES src/commands/languages/drivers/*)

# Usage: layer(NAME FOLDER...), a library of the sources in those folders of src.
function(layer name)
    list(TRANSFORM ARGN REPLACE ".+" "src/\\0/*.c" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "/main[.]c$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC src)
    # No loop here gains from the compiler's own vectors, and they make the skyline's sort slower.
    target_compile_options(${name} PRIVATE -fno-tree-vectorize)
endfunction()

layer(core base codec problems tutor)
target_link_libraries(core PUBLIC Threads::Threads PRIVATE PkgConfig::CJSON)

# The service alone.
layer(service service)
target_sources(service PRIVATE WEB_FILES.c)
target_link_libraries(service PUBLIC core PkgConfig::MICROHTTPD)
add_executable(uvad-service src/service/main.c)
target_link_libraries(uvad-service PRIVATE service)

# The service and the commands.
layer(commands commands)
target_sources(commands PRIVATE DRIVER_FILES.c)
target_link_libraries(commands PUBLIC core)
add_executable(uvad src/commands/main.c)
target_link_libraries(uvad PRIVATE commands service)

# The image is built without that folder.
include(deploy/package/package.cmake OPTIONAL)
install(TARGETS uvad RUNTIME DESTINATION bin)

enable_testing()
add_test(NAME curl COMMAND ${PROJECT_SOURCE_DIR}/tests/curl/run)
set_tests_properties(curl PROPERTIES ENVIRONMENT UVAD=${PROJECT_BINARY_DIR}/uvad-service)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
