hw_sources(hingewave asking.c calibration.c choice.c mounts_file.c pace.c playback.c sensor.c)

target_sources(hingewave PRIVATE macos_report.c) # WebHID reads that sensor too

# Each system gives hw_sensor_drivers, and either chips to calibrate or no_chips.c.
if(HW_SYSTEM STREQUAL linux)
  pkg_check_modules(UDEV REQUIRED IMPORTED_TARGET GLOBAL libudev)
  pkg_check_modules(SYSTEMD REQUIRED IMPORTED_TARGET GLOBAL libsystemd)
  hw_sources(hingewave accel.c accel_choice.c linux_chips.c linux_drivers.c linux_iio.c
    linux_switch.c linux_udev.c quirks.c)
  target_link_libraries(hingewave PRIVATE PkgConfig::UDEV PkgConfig::SYSTEMD)
  hw_embed(hingewave sensor_quirks_json ${PROJECT_SOURCE_DIR}/data/sensor-quirks.json)
endif()

if(HW_SYSTEM STREQUAL windows)
  hw_sources(hingewave accel.c accel_choice.c windows_chips.c windows_drivers.c windows_hinge.c
    windows_switch.c)
endif()

if(HW_SYSTEM STREQUAL macos)
  hw_sources(hingewave macos_drivers.c no_chips.c)
  hw_frameworks(hingewave CoreFoundation IOKit)
endif()

if(HW_SYSTEM STREQUAL web)
  hw_sources(hingewave no_chips.c web_drivers.c)
endif()
