add_library(scenes_studio STATIC studio.c)
target_include_directories(scenes_studio PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(scenes_studio PUBLIC foldspace_scenes hingewave_app)

foreach(name physics looks rehearsal views)
  hw_add_test(scenes_${name} SOURCES ${name}.c LIBRARIES scenes_studio)
endforeach()
target_compile_definitions(test_scenes_looks PRIVATE
  UNIVERSE="${PROJECT_SOURCE_DIR}/data/universe.json")
hw_add_test(scenes_render_scale SOURCES render_scale.c LIBRARIES foldspace_scenes)
