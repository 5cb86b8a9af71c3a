# A browser takes these...
target_sources(foldspace_game PRIVATE backoff.c config.c http.c privacy.c services.c url.c
  registry.c registry_read.c registry_send.c registry_view.c)
if(EMSCRIPTEN)
  target_sources(foldspace_game PRIVATE web_http.c web_parts.c)
  return()
endif()

# ...and has its own in place of these.
target_sources(foldspace_game PRIVATE http_curl.c parts.c
  chat.c reports/event.c reports/frame_times.c reports/outbox.c reports/rate_limits.c reports/record.c
  reports/reports.c)
hw_sources(foldspace_game reports/linux_images.c reports/macos_images.c reports/windows_images.c
  reports/posix_crash.c reports/windows_crash.c windows_trust.c)
set_source_files_properties(reports/linux_images.c reports/posix_crash.c TARGET_DIRECTORY foldspace_game
  PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
if(WIN32)
  target_link_libraries(foldspace_game PRIVATE crypt32 secur32)
  target_link_options(foldspace_game INTERFACE -Wl,--build-id) # names the program in crash reports
endif()
if(APPLE)
  target_link_libraries(foldspace_game PRIVATE curl)
else()
  pkg_check_modules(CURL REQUIRED IMPORTED_TARGET libcurl)
  target_link_libraries(foldspace_game PRIVATE PkgConfig::CURL)
endif()
