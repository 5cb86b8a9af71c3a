#include "cli_program.h"

#include <stdio.h>
#include <string.h>

static void print_overview(const cli_program *program) {
    printf("Usage: %s [COMMAND] [OPTIONS]\n\n%s\n\nCommands:\n", program->name, program->summary);
    for (const cli_command *const *command = program->commands; *command; command++) {
        printf("  %-19s%s\n", (*command)->name, (*command)->summary);
    }
    printf("\nWith no command, it runs. '%s COMMAND --help' lists a command's options.\n",
           program->name);
}

static int generate(const cli_program *program, const char *wanted) {
    static const struct {
        const char *name;
        void (*print)(const cli_program *program);
    } forms[] = {{"man", cli_print_manual},
                 {"bash", cli_print_bash},
                 {"zsh", cli_print_zsh},
                 {"fish", cli_print_fish}};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        if (strcmp(forms[i].name, wanted) == 0) {
            forms[i].print(program);
            return STATUS_DONE;
        }
    }
    return cli_misuse(NULL, "--generate takes one of man, bash, zsh and fish");
}

int cli_main(const cli_program *program, int argc, char **argv) {
    cli_set_program(program->name);
    if (argc > 1 && strcmp(argv[1], "--generate") == 0) {
        return generate(program, argc == 3 ? argv[2] : "");
    }
    if (argc < 2 || !cli_has_commands(program)) {
        return cli_run(program->commands[0], argc, argv);
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        print_overview(program);
        return STATUS_DONE;
    }
    if (argv[1][0] == '-') {
        return cli_run(program->commands[0], argc, argv);
    }
    for (const cli_command *const *command = program->commands; *command; command++) {
        if (strcmp((*command)->name, argv[1]) == 0) {
            return cli_run(*command, argc - 1, argv + 1);
        }
    }
    hw_error error;
    hw_fail(&error, "unknown command \"%s\"", argv[1]);
    return cli_misuse(NULL, error.message);
}
