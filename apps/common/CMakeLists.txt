# What both programs need.
add_library(app_common STATIC cli.c cli_program.c completions.c manual.c locks.c)
target_compile_definitions(app_common PUBLIC HINGEWAVE_VERSION="${PROJECT_VERSION}")
target_include_directories(app_common PUBLIC .)
target_link_libraries(app_common PUBLIC hingewave)
hw_sources(app_common linux_alert.c macos_alert.c posix_program.c windows_program.c)

include(${PROJECT_SOURCE_DIR}/packaging/Licences.cmake)
hw_write_licences(${PROJECT_BINARY_DIR}/LICENCES.txt)
hw_embed(app_common licences_text ${PROJECT_BINARY_DIR}/LICENCES.txt)
