#pragma once

#include "csv.h"

#define TOO_MANY_ROWS "a trace may have at most %d rows"

/* Looks ahead in a large file, to refuse one with too many rows before any is stored. A pipe
 * passes, and meets the limit as it is read. */
bool hw_trace_check_length(const hw_csv *csv, hw_error *error);
