# The installed library: shared, and exporting exactly what the public headers declare. The programs
# use its inner names too, and so link it statically.
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/hingewave/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(names)
foreach(header ${headers})
  file(READ ${header} text)
  string(REGEX REPLACE "\n(static|typedef) [^\n]*" "" text "${text}")
  string(REGEX MATCHALL "\n[a-z][^\n(;]*[ *]hw_[a-z0-9_]+\\(" declarations "${text}")
  list(TRANSFORM declarations REPLACE "^.*[ *](hw_[a-z0-9_]+)\\($" "\\1")
  list(APPEND names ${declarations})
endforeach()
set(exports ${CMAKE_CURRENT_BINARY_DIR}/exports.map)
file(CONFIGURE OUTPUT ${exports} CONTENT "{ global: @names@; local: *; };\n" @ONLY)

file(CONFIGURE OUTPUT nothing.c CONTENT "typedef int cmake_wants_one_source;\n")
add_library(hingewave_shared SHARED ${CMAKE_CURRENT_BINARY_DIR}/nothing.c)
target_link_libraries(hingewave_shared PRIVATE hingewave INTERFACE m)
list(TRANSFORM names PREPEND LINKER:--undefined= OUTPUT_VARIABLE wanted)
target_link_options(hingewave_shared PRIVATE ${wanted} LINKER:--version-script=${exports})
# Callers hold the library's structs by value, so any minor version may change the interface.
set_target_properties(hingewave_shared PROPERTIES OUTPUT_NAME hingewave EXPORT_NAME hingewave
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  LINK_DEPENDS ${exports})

install(TARGETS hingewave_shared EXPORT hingewave INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hingewave)

include(CMakePackageConfigHelpers)
set(folder ${CMAKE_INSTALL_LIBDIR}/cmake/hingewave)
write_basic_package_version_file(hingewave-config-version.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT hingewave FILE hingewave-config.cmake NAMESPACE hingewave:: DESTINATION ${folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hingewave-config-version.cmake DESTINATION ${folder})
