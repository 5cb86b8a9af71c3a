# Emscripten, from an active SDK or else from where scripts/setup puts it.
include(${CMAKE_CURRENT_LIST_DIR}/Cache.cmake)
if(DEFINED ENV{EMSDK})
  set(emscripten $ENV{EMSDK}/upstream/emscripten)
else()
  file(GLOB emscripten ${HW_CACHE}/emscripten/lib/emscripten-*)
endif()
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)
list(APPEND CMAKE_FIND_ROOT_PATH ${HW_CACHE}/web)
