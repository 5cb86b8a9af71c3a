#include "kernels.h"

const kernel_set *hw_usable_kernels(int index) {
    const kernel_set *usable[4];
    int count = 0;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi2")) {
        /* VBMI2 marks the processors that run wide vectors without slowing their clock. */
        usable[count++] = &hw_kernels_avx512;
    }
    if (__builtin_cpu_supports("avx2")) {
        usable[count++] = &hw_kernels_avx2;
    }
    if (__builtin_cpu_supports("ssse3")) {
        usable[count++] = &hw_kernels_ssse3;
    }
#elif defined(__aarch64__)
    usable[count++] = &hw_kernels_neon;
#elif defined(__wasi__)
    usable[count++] = &hw_kernels_wasm;
#endif
    usable[count++] = &hw_kernels_plain;
    return index < count ? usable[index] : NULL;
}
