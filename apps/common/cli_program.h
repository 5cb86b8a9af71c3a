/* A whole program's command line. Its manual page and its completions come from the same tables. */
#pragma once

#include "cli.h"

typedef struct {
    const char *name;
    const char *purpose;                /* a few words, for the manual's index */
    const char *summary;                /* a sentence, unless the only command has one */
    int section;                        /* of the manual */
    const cli_command *const *commands; /* the first is the default; NULL ends them */
} cli_program;

/* Runs the command that argv names, and returns its status. */
int cli_main(const cli_program *program, int argc, char **argv);

static inline bool cli_has_commands(const cli_program *program) {
    return program->commands[0]->name;
}

int cli_option_count(const cli_command *command);

/* What every command takes besides its own. */
enum {
    CLI_COMMON_OPTIONS = 3
};
extern const cli_option cli_common_options[CLI_COMMON_OPTIONS];

/* What `--generate man|bash|zsh|fish` prints. */
void cli_print_manual(const cli_program *program);
void cli_print_bash(const cli_program *program);
void cli_print_zsh(const cli_program *program);
void cli_print_fish(const cli_program *program);
