#include "json_fault.h"

#include "utf8.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#define AS_TEXT(number) #number
#define NUMBER_TEXT(macro) AS_TEXT(macro)
#define BLANKS " \t\r\n"

static const struct {
    const char *token, *cause;
} strangers[] = {
    {"/", "JSON has no comments; remove this one"},
    {"#", "JSON has no comments; remove this one"},
    {"`", "remove the ``` lines around the JSON"},
    {"'", "use straight double quotes (\")"},
    {"\xE2\x80\x9C", "use straight double quotes (\")"},
    {"\xE2\x80\x9D", "use straight double quotes (\")"},
    {"\xE2\x80\x9E", "use straight double quotes (\")"},
    {NO_BREAK_SPACE, "this is a no-break space; type an ordinary one"},
};

static bool ends_with(const char *text, size_t length, const char *end) {
    return length >= strlen(end) && memcmp(text + length - strlen(end), end, strlen(end)) == 0;
}

/* The length without the last characters that are in `set`. */
static size_t without(const char *text, size_t length, const char *set) {
    while (length > 0 && strchr(set, text[length - 1])) {
        length--;
    }
    return length;
}

/* `length` runs to the end of the token that the parser did not expect. NULL if it tells nothing.
 */
static const char *syntax_cause(const char *text, size_t length) {
    for (size_t i = 0; i < sizeof strangers / sizeof *strangers; i++) {
        if (ends_with(text, length, strangers[i].token)) {
            return strangers[i].cause;
        }
    }
    if ((ends_with(text, length, "}") || ends_with(text, length, "]")) &&
        ends_with(text, without(text, length - 1, BLANKS), ",")) {
        return "remove the comma before this bracket";
    }
    size_t whole = without(text, length, "0123456789");
    if (whole < length && whole >= 2 && text[whole - 1] == ',' &&
        isdigit((unsigned char)text[whole - 2])) {
        return "write a number with a decimal point and no commas";
    }
    return NULL;
}

const char *json_fault_cause(const char *text, const json_error_t *problem) {
    const char *cause = NULL;
    switch (json_error_code(problem)) {
    case json_error_invalid_utf8:
        return "not UTF-8 text; save it as UTF-8";
    case json_error_stack_overflow:
        return "nested more than " NUMBER_TEXT(JSON_PARSER_MAX_DEPTH) " deep";
    case json_error_premature_end_of_input:
        return text[strspn(text, BLANKS)] ? "the file ends too soon" : "the file is empty";
    case json_error_invalid_syntax:
    case json_error_end_of_input_expected:
        /* A fault inside a string is in no token. */
        if (!strstr(problem->text, "near '\"")) {
            cause = syntax_cause(text, (size_t)problem->position);
        }
        break;
    default:
        break;
    }
    return cause ? cause : problem->text;
}
