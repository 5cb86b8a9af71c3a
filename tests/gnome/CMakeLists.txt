# It is loaded into the shell, which has no sanitizer.
add_library(built_in_monitor MODULE built_in_monitor.c)
target_compile_options(built_in_monitor PRIVATE -fno-sanitize=all)
target_link_options(built_in_monitor PRIVATE -fno-sanitize=all)

add_library(gnome_session STATIC session.c)
target_link_libraries(gnome_session PUBLIC live_support hingewave_app PkgConfig::SD_BUS)
add_dependencies(gnome_session built_in_monitor)
target_compile_definitions(gnome_session PRIVATE TEST_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
  BUILT_IN_MONITOR="$<TARGET_FILE:built_in_monitor>")

add_executable(card_window card_window.c)
target_link_libraries(card_window PRIVATE fold_pictures ui)

hw_add_test(gnome_install SOURCES test_install.c LIBRARIES hingewave_app)
hw_add_test(gnome SOURCES test_gnome.c LIBRARIES gnome_session LAUNCHER umockdev-wrapper)
add_dependencies(test_gnome card_window)
target_compile_definitions(test_gnome PRIVATE CARD_WINDOW="$<TARGET_FILE:card_window>")
