add_library(registry_caller STATIC caller.c)
target_include_directories(registry_caller PUBLIC .)
target_link_libraries(registry_caller PUBLIC foldspace_mock)

hw_add_test(registry_client SOURCES test_client.c LIBRARIES registry_caller)
if(NOT HW_SYSTEM STREQUAL linux)
  return()
endif()
hw_add_test(registry_screens SOURCES test_screens.c LIBRARIES registry_caller foldspace_player)

# These two need a real registry: check-registry.sh runs them.
add_executable(check_registry check_registry.c)
target_link_libraries(check_registry PRIVATE registry_caller)
target_compile_definitions(check_registry PRIVATE
  VOYAGE="${CMAKE_CURRENT_SOURCE_DIR}/../rules/voyage.script")
add_dependencies(check_registry foldspace_program)
add_executable(read_registry read_registry.c)
target_link_libraries(read_registry PRIVATE registry_caller)
