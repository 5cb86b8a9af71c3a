/* Finds the numbers in English text, so that a reply can be held to the facts it was given. */
#pragma once

#include <stdbool.h>

/*
 * Whether every number in `text` is also in `facts`. Numbers are compared by value, so "4.3
 * million", "4,300,000", "4.3e6" and "four point three million" are the same. Ordinals, Roman
 * numerals and words such as "dozens" match only their own kind. A sign or script that could hide
 * a number, such as ½, counts as a number of its own.
 */
bool numbers_are_in(const char *text, const char *facts);
