# The game without a window: no SDL and no GL.
add_library(foldspace_game STATIC
  universe/catalog.c universe/fields.c universe/load.c universe/search.c
  universe/universe.c
  import/catalogue.c import/cells.c import/columns.c import/describe.c import/figures.c
  import/planets.c import/systems.c import/table_read.c import/table_write.c
  rules/descent.c rules/events.c rules/fit.c rules/game.c rules/guide.c rules/lessons.c
  rules/marks.c
  rules/presets.c rules/queries.c rules/readout.c rules/refusals.c rules/travel.c rules/worlds.c
  computer/answer.c computer/commanders_log.c computer/log.c computer/narrate.c computer/words.c
  computer/brief.c computer/number_words.c computer/numbers.c play/consult.c
  save/deed.c save/file.c save/format.c save/journal.c save/slot.c
  play/deeds.c play/headless.c play/lids.c play/menu.c play/moves.c play/script_play.c play/script_read.c
  play/session.c play/verbs.c
  sound/score.c sound/synth.c)
target_include_directories(foldspace_game PUBLIC .)
target_link_libraries(foldspace_game PUBLIC app_common)
hw_embed(foldspace_game universe_json ${PROJECT_SOURCE_DIR}/data/universe.json)

if(HW_SYSTEM STREQUAL web)
  target_sources(foldspace_game PRIVATE import/web_download.c)
else()
  pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
  target_sources(foldspace_game PRIVATE import/download.c)
  target_link_libraries(foldspace_game PRIVATE PkgConfig::ZLIB)
endif()

add_subdirectory(services)
add_subdirectory(scenes)
add_subdirectory(screens)
add_subdirectory(window)

hw_add_program(foldspace foldspace_window)
