include(Pictures.cmake)

add_executable(test_kernels test_kernels.c)
target_include_directories(test_kernels PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_kernels PRIVATE fold_pictures)
if(TARGET kernels_neon)
  add_test(NAME kernels COMMAND test_kernels NEON)
else()
  add_test(NAME kernels COMMAND test_kernels)
endif()
if(HW_PORTABLE_ONLY)
  return()
endif()

hw_add_test(frames SOURCES test_frames.c LIBRARIES fold_pictures hingewave_app)
add_test(NAME frames_on_gpu
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${with_screen} $<TARGET_FILE:test_frames> gpu)
hw_add_test(phone_frames SOURCES test_phones.c LIBRARIES fold_pictures hingewave_app)
add_test(NAME phone_frames_on_gpu
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${with_screen} $<TARGET_FILE:test_phone_frames> gpu)
if(NOT HW_SYSTEM STREQUAL linux)
  return()
endif()

hw_add_test(fold_library SOURCES test_library.c LIBRARIES fold_pictures)
target_link_options(test_fold_library PRIVATE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc)

hw_add_test(native SOURCES test_native.c LIBRARIES fold_pictures)
hw_translate_shaders(test_native hlsl)
add_library(for_metal STATIC)
hw_translate_shaders(for_metal msl)
add_test(NAME shader_translation
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_translations.sh test_native_hlsl for_metal_msl)
