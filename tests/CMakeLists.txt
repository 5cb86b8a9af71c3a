# The tests that `make test-threads` builds and runs under ThreadSanitizer.
set(threaded everyday_control foldspace_save media_write sensor_chips sensor_sources services_http
  threads)
add_custom_target(threaded_tests)

# hw_add_test(NAME SOURCES ... [LIBRARIES ...] [LAUNCHER ...]): a cmocka program.
function(hw_add_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;LAUNCHER")
  add_executable(test_${name} ${arg_SOURCES})
  target_link_libraries(test_${name} PRIVATE test_support PkgConfig::CMOCKA ${arg_LIBRARIES})
  target_compile_definitions(test_${name} PRIVATE TEST_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  add_dependencies(test_${name} hingewave_program)
  if(WIN32)
    hw_add_resources(test_${name} hingewave)
  endif()
  add_test(NAME ${name}
    COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${arg_LAUNCHER} $<TARGET_FILE:test_${name}>)
  if(name IN_LIST threaded)
    set_tests_properties(${name} PROPERTIES LABELS threaded)
    add_dependencies(threaded_tests test_${name})
  endif()
endfunction()

if(HW_PORTABLE_ONLY)
  add_subdirectory(fold)
  return()
endif()

pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
add_library(test_support STATIC support/process.c support/scratch.c)
hw_sources(test_support support/posix_process.c support/posix_scratch.c support/windows_process.c
  support/windows_scratch.c)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC hingewave PkgConfig::CMOCKA)
target_compile_definitions(test_support PUBLIC HINGEWAVE="$<TARGET_FILE:hingewave_program>")

if(CMAKE_C_FLAGS MATCHES "sanitize=address")
  target_sources(hingewave INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/support/sanitized.c)
endif()

# Under Wine a test that needs a display says LAUNCHER ${with_screen}.
if(WIN32 AND CMAKE_CROSSCOMPILING)
  set(with_screen --screen)
endif()

add_subdirectory(cli)
add_subdirectory(files)
add_subdirectory(fold)
add_subdirectory(foldspace)
add_subdirectory(media)
add_subdirectory(motion)
add_subdirectory(system)
add_subdirectory(ui)
if(WIN32 AND CMAKE_CROSSCOMPILING)
  add_subdirectory(windows)
endif()
if(NOT HW_SYSTEM STREQUAL linux)
  return()
endif()

target_sources(test_support PRIVATE support/bus.c support/x_server.c)
add_subdirectory(android)
add_subdirectory(demo)
add_subdirectory(everyday)
add_subdirectory(fuzz)
add_subdirectory(gnome)
add_subdirectory(live)
add_subdirectory(sensor)
add_subdirectory(threads)
add_subdirectory(wayland)
add_subdirectory(web)
add_test(NAME await COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/test_await.sh)

# A tilt of 39.5 to 40.5 is a progress near 0.34, at which the centre keeps 135 to 140 of its light.
add_test(NAME example COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test ${PROJECT_SOURCE_DIR}/examples
  example --build-generator ${CMAKE_GENERATOR} --build-noclean
  --build-options -DHINGEWAVE_SOURCE=${PROJECT_SOURCE_DIR} --test-command close)
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "2.00 s: tilt 40, centre 1(3[5-9]|40)")
