# The libraries that are plain lists of C files, in one quick project for scripts/build-libraries.
cmake_minimum_required(VERSION 3.22)
project(libraries LANGUAGES C)

# library(NAME HEADERS ... [UNDER FOLDER] SOURCES PATTERN... [NEEDS NAME]) installs it for pkg-config.
function(library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "UNDER;NEEDS" "HEADERS;SOURCES")
  file(GLOB_RECURSE sources ${arg_SOURCES})
  file(GLOB headers ${arg_HEADERS})
  string(REGEX REPLACE "^lib" "" target ${name})
  add_library(${target} STATIC ${sources})
  install(TARGETS ${target} DESTINATION lib)
  install(FILES ${headers} DESTINATION include/${arg_UNDER})
  file(CONFIGURE OUTPUT ${name}.pc CONTENT "Name: ${name}\nDescription: ${name}\nVersion: 0
Requires: ${arg_NEEDS}
Cflags: -I${CMAKE_INSTALL_PREFIX}/include -DSPNG_STATIC
Libs: -L${CMAKE_INSTALL_PREFIX}/lib -l${target}\n")
  install(FILES ${CMAKE_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

set(made ${CMAKE_BINARY_DIR}/made)
include_directories(${made} ${FROM}/zlib ${FROM}/libexif ${FROM}/libstb)

file(WRITE ${made}/stb_truetype.c "#define STB_TRUETYPE_IMPLEMENTATION\n#include <stb_truetype.h>\n")
file(WRITE ${made}/stb_write.c "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image_write.h>\n")
library(stb HEADERS ${FROM}/libstb/stb_truetype.h ${FROM}/libstb/stb_image_write.h
  SOURCES ${made}/stb_*.c)

if(EMSCRIPTEN) # the game needs no more
  return()
endif()

set(zlib adler32 compress crc32 deflate gzclose gzlib gzread gzwrite inffast inflate inftrees trees
  zutil)
list(TRANSFORM zlib REPLACE ".+" ${FROM}/zlib/\\0.c)
library(zlib HEADERS ${FROM}/zlib/zlib.h ${FROM}/zlib/zconf.h SOURCES ${zlib})
target_compile_definitions(zlib PRIVATE HAVE_UNISTD_H)

library(spng HEADERS ${FROM}/libspng/spng/spng.h SOURCES ${FROM}/libspng/spng/*.c NEEDS zlib)
target_compile_definitions(spng PRIVATE SPNG_STATIC)

library(libdeflate HEADERS ${FROM}/libdeflate/libdeflate.h SOURCES ${FROM}/libdeflate/lib/*.c)

file(WRITE ${made}/config.h "#define GETTEXT_PACKAGE \"libexif\"\n")
file(WRITE ${made}/libexif/_stdint.h "#include <stdint.h>\n")
library(libexif HEADERS ${FROM}/libexif/libexif/*.h ${made}/libexif/*.h UNDER libexif
  SOURCES ${FROM}/libexif/libexif/*.c)

# Only the names of OpenGL's types and constants are needed; the driver is found at run time.
install(DIRECTORY ${FROM}/libglvnd/include/GLES3 ${FROM}/libglvnd/include/KHR DESTINATION include)
