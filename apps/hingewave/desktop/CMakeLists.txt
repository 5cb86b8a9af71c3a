hw_sources(hingewave_app desktop.c panel.c waiter.c)

# Each system gives what system.h declares, and its back ends.
if(HW_SYSTEM STREQUAL linux)
  pkg_check_modules(X11_DESKTOP REQUIRED IMPORTED_TARGET GLOBAL
    x11 x11-xcb xcb xcomposite xdamage xext xfixes xi xpresent xrandr xrender xscrnsaver)
  hw_sources(hingewave_app linux_desktops.c renderer.c x11/backdrop.c x11/capture.c
    x11/connection.c x11/layers.c x11/outputs.c x11/overlay.c x11/surface.c x11/x11.c)
  target_link_libraries(hingewave_app PRIVATE PkgConfig::X11_DESKTOP)
  add_subdirectory(gnome)
  add_subdirectory(wayland)
endif()

if(HW_SYSTEM STREQUAL windows)
  hw_sources(hingewave_app windows_desktops.c windows/backend.c windows/bitmap.c windows/capture.c
    windows/displays.c windows/graphics.c windows/news.c windows/overlay.c)
  target_link_libraries(hingewave_app PRIVATE dwmapi dxgi)
endif()

if(HW_SYSTEM STREQUAL macos)
  hw_sources(hingewave_app macos_desktops.c macos/app.m macos/capture.c macos/display.c
    macos/macos.c macos/notices.m macos/overlay.m macos/stream.m macos/welcome.c)
  hw_frameworks(hingewave_app AppKit CoreMedia IOSurface ScreenCaptureKit ServiceManagement)
endif()
