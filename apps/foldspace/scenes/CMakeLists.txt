pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

add_library(foldspace_scenes STATIC black_hole.c dive.c film.c fragments.c galaxy.c gallery.c
  geodesics.c globe.c lance.c looks.c orbit.c painting.c programs.c rehearsal.c render_scale.c
  scenes.c sky.c stage.c warp.c)
target_include_directories(foldspace_scenes PUBLIC .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(foldspace_scenes PUBLIC hingewave PkgConfig::JANSSON)

hw_embed(foldspace_scenes scene_looks_json ${PROJECT_SOURCE_DIR}/data/looks.json)
hw_embed(foldspace_scenes scene_stars_csv ${PROJECT_SOURCE_DIR}/data/stars.csv)

# shaders/foldspace/sky.frag becomes scene_sky_frag, and scene_shaders.h declares them all.
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/foldspace/*)
foreach(shader ${shaders})
  cmake_path(GET shader FILENAME name)
  string(MAKE_C_IDENTIFIER scene_${name} symbol)
  hw_embed(foldspace_scenes ${symbol} ${shader})
  string(APPEND includes "#include \"${symbol}.h\"\n")
endforeach()
file(CONFIGURE OUTPUT embedded/scene_shaders.h CONTENT "${includes}")
