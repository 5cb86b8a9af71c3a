# The game on SDL and OpenGL ES 3.
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)

add_library(foldspace_window STATIC app.c audio.c gamepads.c host.c host_display.c painter.c
  screenshot.c)
target_link_libraries(foldspace_window PUBLIC foldspace_screens PRIVATE PkgConfig::STB)
if(HW_SYSTEM STREQUAL web)
  hw_sources(foldspace_window web_desktop.c web_look.c)
  # Linking at -O1 needs no Binaryen, of which conda-forge has none that is new enough.
  target_link_options(foldspace_window INTERFACE -O1 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
    -sINVOKE_RUN=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH
    -sALLOW_TABLE_GROWTH -sINITIAL_MEMORY=64MB -sSTACK_SIZE=2MB -sDYNAMIC_EXECUTION=0
    -sDEFAULT_TO_CXX=0
    -sEXPORTED_FUNCTIONS=_main,_free,_page_connect,_page_receive,_page_step,_page_look,_http_connect,_http_end
    -sEXPORTED_RUNTIME_METHODS=ENV,FS,UTF8ToString,addFunction,callMain,ccall,stringToNewUTF8)
else()
  hw_sources(foldspace_window desktop.c posix_motion.c windows_motion.c)
endif()
