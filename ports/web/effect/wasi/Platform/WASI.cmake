# CMake 3.25 has no file of its own for this system, and warns unless it finds one.
