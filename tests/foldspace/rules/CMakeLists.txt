add_library(foldspace_testing STATIC bridge.c)
target_include_directories(foldspace_testing PUBLIC .)
target_link_libraries(foldspace_testing PUBLIC foldspace_game test_support)
target_compile_definitions(foldspace_testing PUBLIC FOLDSPACE="$<TARGET_FILE:foldspace_program>")

foreach(name computer descent economy journal random rules save save_faults script session sound universe)
  hw_add_test(foldspace_${name} SOURCES test_${name}.c LIBRARIES foldspace_testing)
  add_dependencies(test_foldspace_${name} foldspace_program)
endforeach()

if(NOT HW_SYSTEM STREQUAL linux)
  return()
endif()

# Run by hand or by CI: check_universe TABLE, with a table from the NASA Exoplanet Archive.
find_package(ZLIB REQUIRED)
add_executable(check_universe check_universe.c)
target_link_libraries(check_universe PRIVATE foldspace_game ZLIB::ZLIB)
