#include "screens/labels.h"

#include "motion/numbers.h"
#include "rules/readout.h"

#include <SDL3/SDL_stdinc.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

words words_of(const char *format, ...) {
    words made;
    va_list values;
    va_start(values, format);
    vsnprintf(made.text, sizeof made.text, format, values);
    va_end(values);
    return made;
}

words in_capitals(const char *text) {
    words made = words_of("%s", text);
    SDL_strupr(made.text);
    return made;
}

words with_commas(double whole_number) {
    words digits = words_of("%.0f", clamp(whole_number, 0, 1e18)), made = {""};
    char *out = made.text;
    for (const char *digit = digits.text; *digit; digit++) {
        if (digit > digits.text && strlen(digit) % 3 == 0) {
            *out++ = ',';
        }
        *out++ = *digit;
    }
    return made;
}

words in_light_years(double distance) {
    return distance < 1000 ? words_of("%.*f", distance < 10 ? 2 : 1, distance)
                           : with_commas(round_to_figures(distance, 4));
}
