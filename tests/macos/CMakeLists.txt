# The macOS program, built for this machine over fakes of Apple's frameworks. `check.sh` runs it.
cmake_minimum_required(VERSION 3.22)
project(macos_fakes LANGUAGES C CXX)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)

include(sdl.cmake)
set(HW_SYSTEM macos)
include_directories(SYSTEM sdk fakes/include)
add_compile_options("$<$<COMPILE_LANGUAGE:C>:-fblocks;-fobjc-runtime=objfw;-Qunused-arguments>")
add_subdirectory(${root} root EXCLUDE_FROM_ALL)
set_source_files_properties(${root}/src/system/relative_clock.c TARGET_DIRECTORY hingewave
  PROPERTIES COMPILE_OPTIONS -includepthread/qos.h)
target_compile_options(fold_pictures PRIVATE -O2 -fno-sanitize=all) # the exact frame is slow

add_compile_options(-Wall -Wextra -Wno-unused-parameter)
add_compile_definitions(_GNU_SOURCE)
add_library(fakes OBJECT fakes/capture.m fakes/events.m fakes/foundation.m fakes/iokit.m
  fakes/kqueue.c fakes/metal.m fakes/runtime.c fakes/shaders.cpp fakes/windows.m)
target_link_libraries(fakes PUBLIC hingewave)
target_compile_options(fakes PRIVATE $<IF:$<COMPILE_LANGUAGE:C>,-fobjc-arc,-std=c++17>)
set_source_files_properties(fakes/shaders.cpp PROPERTIES
  COMPILE_OPTIONS "-O2;-fno-sanitize=all;-Wno-unknown-attributes;-isystem;${PROJECT_BINARY_DIR}/root/src/fold/hingewave_msl")
add_dependencies(fakes hingewave_msl)

enable_testing()
function(add_fake_test name)
  add_executable(test_${name} test_${name}.c ${ARGN})
  target_include_directories(test_${name} PRIVATE ..)
  target_link_libraries(test_${name} PRIVATE fakes hingewave_app fold_pictures cmocka)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

add_fake_test(metal)
add_fake_test(sensor)
add_fake_test(program owner.c ../support/posix_scratch.c ../support/scratch.c)
add_fake_test(welcome owner.c ../support/posix_scratch.c ../support/scratch.c)
add_test(NAME install COMMAND ${PROJECT_SOURCE_DIR}/test_install.sh ${PROJECT_BINARY_DIR}/../zips)
