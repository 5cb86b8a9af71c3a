# What the player sees and touches. It needs SDL's events, but no window and no OpenGL context.
add_library(foldspace_screens STATIC actions.c atlas.c bodies.c browser_pages.c card.c chart.c
  commands.c computer_page.c console.c ending.c file_pages.c find_page.c help_page.c hinge.c hud.c
  input.c labels.c layout.c lesson.c lid_panel.c map.c map_panel.c menu.c notices.c outer.c pages.c
  preferences.c probe.c registry_feed.c registry_map.c registry_pages.c replace_pages.c screens.c
  settings_pages.c sheet.c sight.c style.c title.c voice.c)
target_link_libraries(foldspace_screens PUBLIC foldspace_game foldspace_scenes ui)
