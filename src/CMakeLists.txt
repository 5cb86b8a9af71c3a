if(HW_INSTALLS) # the same objects make the shared library
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options(-fno-semantic-interposition)
endif()

add_library(hingewave STATIC error.c tuning.c)
add_library(hingewave::hingewave ALIAS hingewave)
target_include_directories(hingewave PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(hingewave PUBLIC m Threads::Threads)
hw_compile_in_tuning(hingewave)

add_subdirectory(system)
add_subdirectory(motion)
add_subdirectory(trace)
add_subdirectory(fold)
if(NOT HW_PORTABLE_ONLY)
  add_subdirectory(files)
  add_subdirectory(sensor)
endif()
