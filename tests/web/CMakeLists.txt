# The native programs that the browser tests compare with. `make test-web` builds this target.
add_custom_target(web_test_programs)
add_dependencies(web_test_programs hingewave_program)

add_executable(web_judge judge.c)
target_link_libraries(web_judge PRIVATE fold_pictures)
add_executable(web_traces traces.c ../motion/simulation.c)
target_include_directories(web_traces PRIVATE ..)
target_link_libraries(web_traces PRIVATE hingewave)
add_dependencies(web_test_programs web_judge web_traces)
