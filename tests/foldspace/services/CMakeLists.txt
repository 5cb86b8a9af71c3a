add_library(foldspace_mock STATIC mock.c)
target_include_directories(foldspace_mock PUBLIC .)
target_compile_definitions(foldspace_mock PRIVATE _GNU_SOURCE)
target_link_libraries(foldspace_mock PUBLIC foldspace_testing $<$<BOOL:${WIN32}>:ws2_32>)

foreach(name config http)
  hw_add_test(services_${name} SOURCES test_${name}.c LIBRARIES foldspace_mock)
  add_dependencies(test_services_${name} foldspace_program)
endforeach()
