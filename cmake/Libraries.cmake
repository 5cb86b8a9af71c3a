# Points pkg-config at what scripts/build-libraries has put in the cache folder.
include(${CMAKE_CURRENT_LIST_DIR}/Cache.cmake)
if(APPLE)
  set(suffix -${CMAKE_SYSTEM_PROCESSOR})
endif()
set(HW_LIBRARIES ${HW_CACHE}/${HW_SYSTEM}${suffix} CACHE PATH "Where the prebuilt libraries are")

set(HW_FONTS ${HW_CACHE}/sources/fonts)

find_package(PkgConfig REQUIRED)
if(NOT HW_SYSTEM STREQUAL linux)
  set(ENV{PKG_CONFIG_LIBDIR} ${HW_LIBRARIES}/lib/pkgconfig)
  include_directories(SYSTEM ${HW_LIBRARIES}/include)
endif()
