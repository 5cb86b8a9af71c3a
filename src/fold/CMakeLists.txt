target_sources(hingewave PRIVATE blur.c copy.c fold.c layout.c plan.c pyramid.c)

if(NOT HW_PORTABLE_ONLY OR HW_OPENGL_ONLY)
  target_sources(hingewave PRIVATE gpu/gl.c gpu/gpu.c gpu/passes.c gpu/steps.c gpu/whole.c)
  target_compile_definitions(hingewave PRIVATE HW_WITH_GPU)
  foreach(file common.glsl region.vert reduce.frag mix.frag stretch.frag copy.frag water.glsl
      splash.frag)
    string(REPLACE "." "_" symbol hw_shader_${file})
    hw_embed(hingewave ${symbol} ${PROJECT_SOURCE_DIR}/shaders/${file})
  endforeach()
endif()

if(HW_OPENGL_ONLY) # Android, which only draws into windows, and so needs no threads
  target_compile_definitions(hingewave PRIVATE HW_WITHOUT_CPU)
  return()
endif()

target_sources(hingewave PRIVATE cpu/columns.c
  cpu/cpu.c cpu/dispatch.c cpu/frame.c cpu/line.c cpu/reduce.c cpu/splash.c cpu/workers.c)

# The same source, once for each instruction set. cpu/dispatch.c chooses at run time.
function(hw_add_kernels name)
  add_library(kernels_${name} OBJECT cpu/kernels.c)
  target_include_directories(kernels_${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_compile_definitions(kernels_${name} PRIVATE KERNELS_${name} KERNELS_TABLE=hw_kernels_${name})
  # Without errno and traps, loops with roots and branches can be vectorised.
  target_compile_options(kernels_${name} PRIVATE -O3 -fno-math-errno -fno-trapping-math ${ARGN})
  target_sources(hingewave PRIVATE $<TARGET_OBJECTS:kernels_${name}>)
endfunction()

hw_add_kernels(plain)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  hw_add_kernels(ssse3 -mssse3)
  hw_add_kernels(avx2 -mavx2)
  hw_add_kernels(avx512 -mavx512bw)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|ARM64|arm64)$")
  hw_add_kernels(neon)
elseif(CMAKE_SYSTEM_NAME STREQUAL WASI)
  hw_add_kernels(wasm -msimd128)
endif()

if(WIN32 AND NOT HW_PORTABLE_ONLY)
  target_sources(hingewave PRIVATE d3d/device.c d3d/executor.c)
  hw_translate_shaders(hingewave hlsl)
  target_link_libraries(hingewave PUBLIC d3d11 d3dcompiler_47 dxguid)
endif()

if(HW_SYSTEM STREQUAL macos AND NOT HW_PORTABLE_ONLY)
  target_sources(hingewave PRIVATE gpu/macos_device.m gpu/macos_metal.m)
  hw_translate_shaders(hingewave msl)
  # Without Core Graphics, Metal offers no default device.
  hw_frameworks(hingewave CoreGraphics CoreVideo Foundation Metal QuartzCore)
  target_link_libraries(hingewave PRIVATE $<$<PLATFORM_ID:Darwin>:objc>)
endif()
