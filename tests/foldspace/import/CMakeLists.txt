add_library(sample_tables STATIC tables.c)
target_include_directories(sample_tables PUBLIC ${PROJECT_SOURCE_DIR}/tests)

foreach(name table catalogue gzip)
  hw_add_test(foldspace_${name} SOURCES test_${name}.c importer.c
    LIBRARIES sample_tables foldspace_testing)
  add_dependencies(test_foldspace_${name} foldspace_program)
endforeach()
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
target_link_libraries(test_foldspace_gzip PRIVATE PkgConfig::ZLIB)

if(HW_SYSTEM STREQUAL linux)
  hw_add_test(foldspace_atlas SOURCES test_atlas.c importer.c
    LIBRARIES sample_tables foldspace_player)
endif()
