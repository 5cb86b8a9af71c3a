if(NOT TARGET SDL3::SDL3) # a link check brings its own
  find_package(SDL3 3.2 REQUIRED CONFIG HINTS ${HW_LIBRARIES})
endif()

# hw_add_program(NAME LIBRARY) makes the target NAME_program from main.c.
function(hw_add_program name library)
  add_executable(${name}_program WIN32 main.c)
  set_target_properties(${name}_program PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(${name}_program PRIVATE ${library})
  if(WIN32)
    hw_add_resources(${name}_program ${name})
  endif()
endfunction()

add_subdirectory(common)
add_subdirectory(ui)
if(NOT HW_SYSTEM STREQUAL web)
  add_subdirectory(hingewave)
endif()
add_subdirectory(foldspace)
