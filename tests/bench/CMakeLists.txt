enable_language(CXX)

add_executable(time_process time_process.c)
target_include_directories(time_process PRIVATE ${PROJECT_SOURCE_DIR}/src)

add_executable(solver_race solver_race.c multiset.cpp)
target_link_libraries(solver_race core)

add_executable(fixed_reply fixed_reply.c)
target_include_directories(fixed_reply PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fixed_reply PkgConfig::MICROHTTPD)
