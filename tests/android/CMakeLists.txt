# The wallpaper's C without Java, for the sanitizers and the benchmark. check.sh runs the rest.
set(native ${PROJECT_SOURCE_DIR}/ports/android/native)
add_library(android_wallpaper STATIC fake_window.c ${native}/crop.c ${native}/graphics.c
  ${native}/painter.c ${native}/panels.c ${native}/wallpaper.c)
target_include_directories(android_wallpaper PUBLIC ${native})
target_link_libraries(android_wallpaper PUBLIC fold_pictures EGL GLESv2 ${CMAKE_DL_LIBS})

hw_add_test(android SOURCES test_native.c LIBRARIES android_wallpaper)
