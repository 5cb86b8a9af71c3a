add_library(foldspace_player STATIC player.c)
target_link_libraries(foldspace_player PUBLIC foldspace_window foldspace_testing)

foreach(name controls host layout pages picture window)
  hw_add_test(foldspace_${name} SOURCES test_${name}.c LIBRARIES foldspace_player)
  add_dependencies(test_foldspace_${name} foldspace_program)
endforeach()
target_link_libraries(test_foldspace_picture PRIVATE test_pictures)

# The browser's own files are plain C. Compiled here, they are linted, and cannot fall behind.
set(window ${PROJECT_SOURCE_DIR}/apps/foldspace/window)
add_library(foldspace_web_check OBJECT ${window}/web_desktop.c ${window}/web_look.c
  ${PROJECT_SOURCE_DIR}/src/sensor/web_drivers.c ${PROJECT_SOURCE_DIR}/src/system/web_folders.c)
target_link_libraries(foldspace_web_check PRIVATE foldspace_window)
