/* JavaScript's Math stands in for the parts of libm whose tables would be a fifth of the module. */
#include <math.h>

#define FROM_MATH(name)                                                                            \
    __attribute__((import_module("Math"), import_name(#name))) double math_##name(double);         \
    double name(double x) {                                                                        \
        return math_##name(x);                                                                     \
    }

FROM_MATH(sin)
FROM_MATH(cos)
FROM_MATH(exp)
FROM_MATH(expm1)
FROM_MATH(log)
FROM_MATH(tanh)
