# The test card and the exact fold, which `hingewave selftest` shares with the tests.
if(NOT TARGET fold_pictures)
  add_library(fold_pictures STATIC ${CMAKE_CURRENT_LIST_DIR}/compare.c
    ${CMAKE_CURRENT_LIST_DIR}/pictures.c
    ${CMAKE_CURRENT_LIST_DIR}/reference.c ${CMAKE_CURRENT_LIST_DIR}/reference_splash.c)
  target_include_directories(fold_pictures PUBLIC ${CMAKE_CURRENT_LIST_DIR}/..)
  target_link_libraries(fold_pictures PUBLIC hingewave)
endif()
