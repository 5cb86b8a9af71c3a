pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)

# The user's files, for the sensors' calibration and for both programs.
target_sources(hingewave PRIVATE input_file.c json_fault.c output_file.c user_file.c)
target_include_directories(hingewave PUBLIC .)
target_link_libraries(hingewave PUBLIC PkgConfig::JANSSON)
