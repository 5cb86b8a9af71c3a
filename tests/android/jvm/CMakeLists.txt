# A folder of libraries under Android's names, against which the APK's own libraries load here.
cmake_minimum_required(VERSION 3.22)
project(fake_android LANGUAGES C)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
file(REAL_PATH /usr/bin/javac javac)
cmake_path(SET jdk NORMALIZE ${javac}/../..)

# What is unused of these is dropped, since some of it calls the library, which is not linked here.
set(reference ../../fold/pictures.c ../../fold/reference.c ../../fold/reference_splash.c)
set_source_files_properties(${reference} PROPERTIES
  COMPILE_OPTIONS "-ffunction-sections;-fvisibility=hidden")

add_library(android SHARED windows_jni.c ../fake_window.c ${reference})
target_compile_options(android PRIVATE -O2 -Wall -Wextra -Werror -Wno-unused-parameter)
target_include_directories(android PRIVATE ${root}include ${root}tests ${PROJECT_BINARY_DIR}/headers
  ${root}packaging/android/debian/include)
target_include_directories(android SYSTEM PRIVATE ${jdk}include ${jdk}include/linux)
target_link_libraries(android PRIVATE EGL GLESv2 m)
target_link_options(android PRIVATE LINKER:--no-undefined,--gc-sections)

file(CREATE_LINK libandroid.so ${PROJECT_BINARY_DIR}/libEGL.so SYMBOLIC)
foreach(name c m)
  find_library(system_${name} lib${name}.so.6 REQUIRED)
  file(CREATE_LINK ${system_${name}} ${PROJECT_BINARY_DIR}/lib${name}.so SYMBOLIC)
endforeach()
