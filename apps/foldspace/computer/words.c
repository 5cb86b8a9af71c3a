#include "computer/words.h"

#include "utf8.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

void say(computer_line *line, const char *format, ...) {
    char whole[2 * LOG_LINE_SIZE];
    int used = snprintf(whole, sizeof whole, "%s", line->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole + used, sizeof whole - used, format, arguments);
    va_end(arguments);
    words_clean(line->text, sizeof line->text, whole);
}

phrase words_number(double value) {
    static const char *const scales[] = {"million", "billion", "trillion"};
    phrase out;
    long whole = lround(fmin(value, 1e6));
    if (whole >= 1000000) {
        int scale = (value >= 999.5e6) + (value >= 999.5e9);
        snprintf(out.text, sizeof out.text, "%.3g %s", value / 1e6 / pow(1000, scale),
                 scales[scale]);
    } else if (whole >= 1000) {
        snprintf(out.text, sizeof out.text, "%ld,%03ld", whole / 1000, whole % 1000);
    } else {
        snprintf(out.text, sizeof out.text, "%.3g", value);
    }
    return out;
}

phrase words_count(int count, const char *noun) {
    static const char *const small[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};
    phrase out;
    snprintf(out.text, sizeof out.text, "%.20s %s%s",
             count < 10 ? small[count] : words_number(count).text, noun, count == 1 ? "" : "s");
    return out;
}

const char *words_figure(body_figure figure) {
    static const char *const nouns[FIGURES] = {"year", "orbit", "mass", "radius", "temperature"};
    return nouns[figure];
}

void words_clean(char *clean, size_t size, const char *text) {
    size_t used = 0;
    size_t gap = 0;
    while (*text) {
        unsigned code = 0;
        size_t length = hw_utf8_decode(text, &code);
        const char *character = length ? text : "?";
        bool blank = length && (code <= ' ' || (code >= 0x7F && code <= 0xA0));
        length += !length;
        text += length;
        if (blank) {
            gap = used > 0;
            continue;
        }
        if (used + gap + length >= size) {
            break;
        }
        memset(clean + used, ' ', gap);
        memcpy(clean + used + gap, character, length);
        used += gap + length;
        gap = 0;
    }
    clean[used] = '\0';
}

computer_line words_list(const char *text) {
    computer_line words = {" "};
    size_t used = 1;
    for (size_t length = 0; used + 2 < sizeof words.text; text++) {
        if (isalnum((unsigned char)*text)) {
            words.text[used++] = (char)tolower((unsigned char)*text);
            length++;
            continue;
        }
        if (length > 3 && words.text[used - 1] == 's' && !strchr("sui", words.text[used - 2])) {
            used--;
        }
        if (length > 0) {
            words.text[used++] = ' ';
        }
        length = 0;
        if (!*text) {
            break;
        }
    }
    words.text[used] = '\0';
    return words;
}

int words_shared(const char *words, const char *list, const char *ignored) {
    int count = 0;
    for (const char *end; (end = strchr(words + 1, ' ')); words = end) {
        char word[LOG_LINE_SIZE];
        snprintf(word, sizeof word, "%.*s", (int)(end + 1 - words), words);
        count += strstr(list, word) && !strstr(ignored, word);
    }
    return count;
}

bool words_meet(const char *words, const char *list) {
    return words_shared(words, list, "") > 0;
}

computer_line computer_figure(const universe_body *body, body_figure figure) {
    static const char *const units[FIGURES] = {"days", "AU", "Earth masses", "Earth radii", "K"};
    computer_line line = {""};
    double value = body->figures[figure];
    if (value <= 0) {
        return line;
    }
    const char *unit = units[figure];
    if (figure == FIGURE_PERIOD && value > 1000) {
        value /= 365.25;
        unit = "years";
    } else if (figure == FIGURE_MASS && body->kind != BODY_PLANET) {
        value /= EARTH_MASSES_IN_SUN;
        unit = value == 1 ? "solar mass" : "solar masses";
    } else if (figure == FIGURE_RADIUS && !universe_is_world(body)) {
        value /= EARTH_RADII_IN_SUN;
        unit = value == 1 ? "solar radius" : "solar radii";
    } else if (value == 1 && (figure == FIGURE_MASS || figure == FIGURE_RADIUS)) {
        unit = figure == FIGURE_MASS ? "Earth mass" : "Earth radius";
    }
    const char *hedge = body->estimated[figure] ? "about " : "";
    say(&line, "%s%s %s", figure == FIGURE_MASS && body->mass_is_minimum ? "at least " : hedge,
        words_number(value).text, unit);
    return line;
}
