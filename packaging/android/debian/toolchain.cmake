# Debian's clang in the place of the NDK. ANDROID_ABI is arm64-v8a or x86_64.
#
# Declarations come from glibc's headers, and the link is against empty libraries that hold only the
# names in imports.txt. That is sound only for functions that mean the same in both C libraries.
set(CMAKE_SYSTEM_NAME Linux)
string(REPLACE arm64-v8a aarch64 CMAKE_SYSTEM_PROCESSOR ${ANDROID_ABI})
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ANDROID_ABI)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET ${CMAKE_SYSTEM_PROCESSOR}-linux-android30)

file(REAL_PATH /usr/bin/javac jdk)
cmake_path(SET jdk NORMALIZE ${jdk}/../..)
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES ${CMAKE_CURRENT_LIST_DIR}/include
  /usr/${CMAKE_SYSTEM_PROCESSOR}-linux-gnu/include ${jdk}include ${jdk}include/linux)
# /usr/include comes last, for Khronos's headers. __NO_CTYPE keeps glibc's tables out.
set(CMAKE_C_FLAGS_INIT
  "-nostdlibinc -idirafter /usr/include -D__NO_CTYPE -fstack-protector-strong")
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-nostdlib -fuse-ld=lld -Qunused-arguments")
set(HW_STAND_INS ${CMAKE_CURRENT_LIST_DIR}/StandIns.cmake)
