# A browser takes these...
target_sources(foldspace_game PRIVATE backoff.c config.c http.c services.c url.c
  registry.c registry_read.c registry_send.c registry_view.c)
if(EMSCRIPTEN)
  target_sources(foldspace_game PRIVATE web_parts.c)
  return()
endif()

# ...and has its own in place of these.
target_sources(foldspace_game PRIVATE http_curl.c parts.c)
if(APPLE)
  target_link_libraries(foldspace_game PRIVATE curl)
else()
  pkg_check_modules(CURL REQUIRED IMPORTED_TARGET libcurl)
  target_link_libraries(foldspace_game PRIVATE PkgConfig::CURL)
endif()
