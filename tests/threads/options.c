/* Linked into every program under ThreadSanitizer. */

// NOLINTBEGIN(bugprone-reserved-identifier): its hooks
const char *__tsan_default_options(void);
const char *__tsan_default_suppressions(void);

/* A race ends the program there and then: tests kill some programs, and never see their status. */
const char *__tsan_default_options(void) {
    return "halt_on_error=1 atexit_sleep_ms=0";
}

/* GLib's locks are bare futexes, which the sanitizer cannot see. It comes with umockdev. */
const char *__tsan_default_suppressions(void) {
    return "called_from_lib:libglib-2.0.so\n"
           "called_from_lib:libgobject-2.0.so\n"
           "called_from_lib:libgio-2.0.so\n"
           "called_from_lib:libumockdev.so\n";
}
// NOLINTEND(bugprone-reserved-identifier)
