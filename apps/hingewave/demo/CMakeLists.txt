target_sources(hingewave_app PRIVATE demo.c demo_film.c demo_window.c folded_screen.c
  phone_view.c plane.c sample_desktop.c seat_view.c sidebar.c stage.c)
target_link_libraries(hingewave_app PUBLIC ui)
