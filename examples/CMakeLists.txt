# A project of its own. It uses the installed library, or embeds the source in HINGEWAVE_SOURCE.
cmake_minimum_required(VERSION 3.22)
project(close LANGUAGES C)

if(HINGEWAVE_SOURCE)
  set(HW_PORTABLE_ONLY ON)
  add_subdirectory(${HINGEWAVE_SOURCE} hingewave)
else()
  find_package(hingewave REQUIRED)
endif()

add_executable(close close.c)
target_link_libraries(close PRIVATE hingewave::hingewave)
