pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

add_library(ui STATIC canvas.c context.c field.c glyphs.c images.c input.c lid.c outline.c present.c
  present_gl.c raster.c shapes.c text.c widgets.c window.c)
target_include_directories(ui INTERFACE .. PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(ui PUBLIC hingewave SDL3::SDL3 PRIVATE PkgConfig::STB)

foreach(face B612-Regular B612-Bold)
  string(MAKE_C_IDENTIFIER font_${face} symbol)
  string(TOLOWER ${symbol} symbol)
  find_file(${symbol}_file NAMES ${face}.otf ${face}.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts/opentype/b612 /usr/share/fonts/truetype/b612 ${HW_FONTS})
  hw_embed(ui ${symbol} ${${symbol}_file})
endforeach()

foreach(shader list.vert plain.frag textured.frag)
  string(MAKE_C_IDENTIFIER ui_shader_${shader} symbol)
  hw_embed(ui ${symbol} ${PROJECT_SOURCE_DIR}/shaders/ui/${shader})
endforeach()
