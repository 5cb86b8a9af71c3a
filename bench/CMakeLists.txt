# hw_add_bench(NAME SOURCES ... [LIBRARIES ...]): a program that `make bench` runs.
function(hw_add_bench name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(bench_${name} ${arg_SOURCES})
  target_link_libraries(bench_${name} PRIVATE hingewave ${arg_LIBRARIES})
endfunction()

add_library(close STATIC close.c)
target_include_directories(close PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(close PUBLIC fold_pictures)

enable_language(CXX)
find_path(OPENCV_INCLUDE opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
hw_add_bench(fold_cpu SOURCES fold_cpu.c opencv_warp.cpp LIBRARIES close opencv_imgproc opencv_core)
target_include_directories(bench_fold_cpu SYSTEM PRIVATE ${OPENCV_INCLUDE})

hw_add_bench(fold_gpu SOURCES fold_gpu.c LIBRARIES close hingewave_app)
hw_embed(bench_fold_gpu mip_chain_frag mip_chain.frag)
target_include_directories(bench_fold_gpu PRIVATE ${PROJECT_BINARY_DIR}/src/fold/embedded)

hw_add_bench(phone SOURCES phone.c LIBRARIES fold_pictures hingewave_app)
add_executable(native_close native_close.c) # for web_effect.mjs
target_link_libraries(native_close PRIVATE close)

hw_add_bench(tracking SOURCES tracking.c ../tests/motion/simulation.c)
target_include_directories(bench_tracking PRIVATE ../tests)

hw_add_bench(wallpaper SOURCES wallpaper.c LIBRARIES android_wallpaper)

# Not a benchmark: it makes the table in src/motion/manners.c.
add_library(trial_tracker OBJECT ../src/motion/tracker.c)
target_link_libraries(trial_tracker PUBLIC hingewave)
target_compile_definitions(trial_tracker PRIVATE "hw_manners=(*trial_manners)")
add_executable(fit_manners fit_manners.c ../tests/motion/simulation.c)
target_include_directories(fit_manners PRIVATE ../tests)
target_link_libraries(fit_manners PRIVATE trial_tracker)

hw_add_bench(scenes SOURCES scenes.c yardstick.c LIBRARIES scenes_studio)
hw_add_bench(frames SOURCES frames.c yardstick.c LIBRARIES foldspace_window)
target_compile_definitions(bench_frames PRIVATE
  VOYAGE="${PROJECT_SOURCE_DIR}/tests/foldspace/rules/voyage.script")

hw_add_bench(catalogue SOURCES catalogue.c yardstick.c LIBRARIES foldspace_window sample_tables)

hw_add_bench(folding SOURCES folding.c usage.c LIBRARIES hingewave_app test_support)
hw_add_bench(resting SOURCES resting.c usage.c LIBRARIES everyday_support)
target_include_directories(bench_resting PRIVATE ${PROJECT_SOURCE_DIR}/src)
add_dependencies(bench_resting hingewave_program)

pkg_check_modules(BASELINES REQUIRED IMPORTED_TARGET libjpeg libpng)
add_library(inputs STATIC inputs.c)
target_link_libraries(inputs PUBLIC fold_pictures test_support PkgConfig::BASELINES)
hw_add_bench(calls SOURCES calls.c LIBRARIES close inputs)
hw_add_bench(commands SOURCES commands.c usage.c LIBRARIES hingewave_app inputs)
add_dependencies(bench_commands hingewave_program foldspace_program)
target_compile_definitions(bench_commands PRIVATE FOLDSPACE="$<TARGET_FILE:foldspace_program>"
  VOYAGE="${PROJECT_SOURCE_DIR}/tests/foldspace/rules/voyage.script")

# A script, since each desktop has its own way of being started.
add_executable(time_desktop desktops.c)
target_link_libraries(time_desktop PRIVATE close gnome_session wayland_stage)
add_dependencies(time_desktop hingewave_program)
file(GENERATE OUTPUT ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/bench_desktops CONTENT "#!/bin/sh -e
cd '${PROJECT_SOURCE_DIR}'
umockdev-wrapper '$<TARGET_FILE:time_desktop>' x11
tests/wayland/as_user.sh '$<TARGET_FILE:hingewave_program>' packaging/hingewave.desktop \\
    '$<TARGET_FILE:time_desktop>' sway
umockdev-wrapper '$<TARGET_FILE:time_desktop>' gnome\n"
  FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

# A script, since it needs a server. It reads through the tests' program.
file(GENERATE OUTPUT ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/bench_registry CONTENT "#!/bin/sh
cd '${PROJECT_SOURCE_DIR}' && scripts/setup registry &&
exec registry/serve.sh tests/foldspace/registry/scale.sh '$<TARGET_FILE:read_registry>' time\n"
  FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
