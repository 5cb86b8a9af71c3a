# HW_SYSTEM is linux, windows, macos or web.
if(WIN32)
  set(HW_SYSTEM windows)
  include(${PROJECT_SOURCE_DIR}/packaging/windows/Resources.cmake)
  add_compile_definitions(WIN32_LEAN_AND_MEAN NOMINMAX _WIN32_WINNT=0x0A00)
  add_link_options(-static -Wl,--stack,0x800000,--no-insert-timestamp)
  if(CMAKE_C_COMPILER_ID STREQUAL GNU) # which spills wide vectors to a stack that it has not aligned
    add_compile_options($<$<COMPILE_LANGUAGE:C>:-Wa,-muse-unaligned-vector-move>)
  endif()
elseif(APPLE OR HW_SYSTEM STREQUAL macos) # the second is tests/macos, with its fakes
  set(HW_SYSTEM macos)
  add_compile_definitions(_DARWIN_C_SOURCE)
  add_compile_options(-fobjc-arc) # the C compiler takes the .m files too
  if(CMAKE_OSX_ARCHITECTURES) # one at a time: each has kernels of its own
    set(CMAKE_SYSTEM_PROCESSOR ${CMAKE_OSX_ARCHITECTURES})
  endif()
elseif(EMSCRIPTEN)
  set(HW_SYSTEM web)
else()
  set(HW_SYSTEM linux)
endif()

# hw_sources(TARGET FILE...) adds the files that this system uses. A name that starts with linux_,
# windows_, macos_ or web_ is for that system alone, and one with posix_ for all but Windows.
function(hw_sources target)
  set(others linux windows macos web)
  list(REMOVE_ITEM others ${HW_SYSTEM})
  if(WIN32)
    list(APPEND others posix)
  endif()
  list(JOIN others | others)
  list(FILTER ARGN EXCLUDE REGEX "(^|/)(${others})_[^/]*$")
  if(ARGN)
    target_sources(${target} PRIVATE ${ARGN})
  endif()
endfunction()

# hw_frameworks(TARGET NAME...) links Apple's frameworks.
function(hw_frameworks target)
  if(APPLE)
    list(TRANSFORM ARGN PREPEND "-framework ")
    target_link_libraries(${target} PRIVATE ${ARGN})
  endif()
endfunction()
