# What differs between systems beneath the library and both programs.
hw_sources(hingewave posix_machine.c windows_machine.c)
if(NOT HW_PORTABLE_ONLY)
  hw_sources(hingewave posix_files.c posix_random.c posix_wait.c
    linux_clock.c linux_folders.c
    macos_folders.c
    web_folders.c
    windows_com.c windows_files.c windows_folders.c windows_listener.c windows_random.c
    windows_wait.c)
  if(HW_SYSTEM STREQUAL web) # whose C library is Linux's musl
    target_sources(hingewave PRIVATE linux_clock.c)
  elseif(NOT HW_SYSTEM STREQUAL linux)
    target_sources(hingewave PRIVATE relative_clock.c)
  endif()
  if(WIN32)
    target_compile_definitions(hingewave PUBLIC COBJMACROS)
    target_link_libraries(hingewave PUBLIC powrprof runtimeobject)
  endif()
  target_include_directories(hingewave PUBLIC ..)
endif()
