# The APKs' libraries. packaging/android/build.sh gives the toolchain and JNI_HEADERS.
cmake_minimum_required(VERSION 3.22)
project(hingewave_android LANGUAGES C)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_SKIP_RPATH ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
add_compile_options(-Wall -Wextra -Wshadow -ffunction-sections -fdata-sections
  -ffile-prefix-map=${root}=)
add_link_options(-s LINKER:--gc-sections,--no-undefined,-z,relro,-z,now
  LINKER:-z,max-page-size=16384,-z,common-page-size=16384)
if(HW_STAND_INS)
  include(${HW_STAND_INS})
  set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
endif()

set(HW_PORTABLE_ONLY ON)
set(HW_OPENGL_ONLY ON)
add_subdirectory(${root} hingewave EXCLUDE_FROM_ALL)

include_directories(${JNI_HEADERS} ${root}/include)
add_library(hingewave_panels SHARED native/panels.c native/panels_jni.c)
target_link_libraries(hingewave_panels PRIVATE m)

add_library(hingewave_wallpaper SHARED native/crop.c native/graphics.c native/painter.c
  native/wallpaper.c native/wallpaper_jni.c)
set_source_files_properties(native/wallpaper_jni.c PROPERTIES COMPILE_OPTIONS -Wno-unused-parameter)
target_link_libraries(hingewave_wallpaper PRIVATE hingewave android EGL)
