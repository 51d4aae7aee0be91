pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

add_library(references STATIC reference/accordion.c reference/skyline.c reference/xor.c)
add_executable(reference reference/main.c)
target_link_libraries(reference references)

add_library(client STATIC support/client.c)
target_include_directories(client PUBLIC .)
target_link_libraries(client PUBLIC service)

add_executable(list_routes support/list_routes.c)
target_link_libraries(list_routes service)

if(NOT UVAD_SANITIZE)
    add_library(failing_malloc SHARED support/failing_malloc.c)
    add_library(older_kernel SHARED support/older_kernel.c)
endif()

add_library(unit STATIC unit/unit.c)
target_link_libraries(unit PUBLIC client references PkgConfig::CMOCKA)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
foreach(source IN LISTS unit_tests)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} unit)
    add_test(NAME ${name} COMMAND ${name})
endforeach()
target_link_libraries(holders_test service)
target_link_libraries(workers_test service)
target_link_options(allocation_test PRIVATE -Wl,--wrap=arena_alloc,--wrap=arena_grow)

if(UVAD_SANITIZE MATCHES "fuzzer")
    foreach(name json encoding text form check request)
        add_executable(${name}_fuzz service/fuzz/${name}_fuzz.c service/fuzz/fuzz.c)
        target_link_libraries(${name}_fuzz client PkgConfig::CJSON)
        target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()

option(UVAD_BENCH "Build the benchmark's programs, which need a C++ compiler" OFF)
if(UVAD_BENCH)
    add_subdirectory(bench)
endif()
