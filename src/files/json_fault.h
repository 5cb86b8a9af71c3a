#pragma once

#include <jansson.h>

/* What is wrong with the text: in plain words if it is a slip that people and their editors often
 * make, and otherwise in the parser's. */
const char *json_fault_cause(const char *text, const json_error_t *problem);
