# hingewave.wasm: the library's motion and both renderers, for the ES module beside this file.
cmake_minimum_required(VERSION 3.22)
project(hingewave_wasm LANGUAGES C)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
set(PROJECT_SOURCE_DIR ${root}) # where the library's own lists look for shaders and data
set(CMAKE_C_STANDARD 17)
add_compile_definitions(_DEFAULT_SOURCE _XOPEN_SOURCE=700 HW_WITHOUT_SPLASH)
# Not -msimd128, which the SIMD kernels have: with it Clang 14 never finishes the plain ones.
add_compile_options(-Wall -Wextra -Wshadow -Os -mbulk-memory -mnontrapping-fptoint -msign-ext)
include_directories(wasi ${root}/src)
include(${root}/cmake/Embed.cmake)
include(${root}/cmake/Tuning.cmake)

add_executable(hingewave exports.c fold_exports.c lid_exports.c wasi/math.c
  ${root}/src/error.c ${root}/src/tuning.c ${root}/src/sensor/macos_report.c
  ${root}/src/sensor/pace.c ${root}/src/system/posix_machine.c ${root}/src/trace/write.c)
set_target_properties(hingewave PROPERTIES SUFFIX .wasm)
target_include_directories(hingewave PRIVATE ${root}/include)
target_link_options(hingewave PRIVATE -mexec-model=reactor LINKER:--stack-first)
hw_compile_in_tuning(hingewave)
target_compile_options(hingewave PRIVATE -flto -Oz)
add_subdirectory(${root}/src/motion motion)
add_subdirectory(${root}/src/fold fold)
target_compile_options(kernels_plain PRIVATE -Oz) # they serve only the shortest lines
