# The native programs that the browser tests compare with. `make test-web` builds this target.
add_custom_target(web_test_programs)
add_dependencies(web_test_programs hingewave_program)
