# Emscripten, from an active SDK or else from where scripts/setup puts it.
include(${CMAKE_CURRENT_LIST_DIR}/Cache.cmake)
if(DEFINED ENV{EMSDK})
  set(emscripten $ENV{EMSDK}/upstream/emscripten)
else()
  file(GLOB emscripten ${HW_CACHE}/emscripten/lib/emscripten-*)
endif()
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)
list(APPEND CMAKE_FIND_ROOT_PATH ${HW_CACHE}/web)

# emcc is Python that starts Clang, and for a small file it takes five times as long as Clang does.
# So it only links, and says once how Clang is to be called.
if(NOT HW_EMSCRIPTEN_CLANG)
  set(asking OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${emscripten}/em-config LLVM_ROOT OUTPUT_VARIABLE llvm ${asking})
  execute_process(COMMAND ${emscripten}/emcc --cflags OUTPUT_VARIABLE flags ${asking})
  set(HW_EMSCRIPTEN_CLANG "\"${llvm}/clang\" ${flags}" CACHE INTERNAL "")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES HW_EMSCRIPTEN_CLANG)
set(CMAKE_C_COMPILE_OBJECT
  "${HW_EMSCRIPTEN_CLANG} <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
