/* The manual page, in roff, as far as the tables tell it. packaging/man has the rest. */
#include "cli_program.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static void print_escaped(const char *text) {
    fputs("\\&", stdout); /* or a first dot would be a request */
    for (const char *at = text; *at; at++) {
        switch (*at) {
        case '\n':
            fputs(at[1] == '\n' ? "\n.PP" : "\n\\&", stdout);
            break;
        case '|':
            fputs("|\\:", stdout); /* a long list of choices may break here */
            break;
        case '-':
            fputs("\\-", stdout);
            break;
        case '\\':
        case '\'':
        case '^':
        case '~':
            printf("\\[u%04X]", (unsigned)*at);
            break;
        default:
            putchar(*at);
        }
    }
}

static void print_sentence(const char *text) {
    print_escaped(text);
    puts(text[strlen(text) - 1] == '.' ? "" : ".");
}

static void print_placeholder(const char *text) {
    if (text) {
        fputs(" \\fI", stdout);
        print_escaped(text);
    }
    puts("\\fR");
}

static void print_options(const cli_option *options, int count) {
    for (const cli_option *option = options; option < options + count; option++) {
        fputs(".TP\n\\fB\\-\\-", stdout);
        print_escaped(option->name);
        print_placeholder(option->value);
        print_sentence(option->help);
    }
}

static void print_description(const cli_command *command) {
    print_sentence(command->summary);
    if (command->details) {
        puts(".PP");
        print_sentence(command->details);
    }
}

static void print_commands(const cli_program *program) {
    print_sentence(program->summary);
    printf(".SH COMMANDS\nWith none, the command is \\fB%s\\fR.\n", program->commands[0]->name);
    for (const cli_command *const *command = program->commands; *command; command++) {
        printf(".SS\n%s ", program->name);
        print_escaped((*command)->name);
        print_placeholder((*command)->operands);
        print_description(*command);
        print_options((*command)->options, cli_option_count(*command));
    }
}

void cli_print_manual(const cli_program *program) {
    fputs(".TH ", stdout);
    for (const char *letter = program->name; *letter; letter++) {
        putchar(toupper(*letter));
    }
    printf(" %d \"\" \"Hingewave " HINGEWAVE_VERSION "\"\n.nh\n.ad l\n", program->section);
    printf(".SH NAME\n%s \\- %s\n", program->name, program->purpose);
    printf(".SH SYNOPSIS\n\\fB%s\\fR%s [\\fIOPTIONS\\fR]\n.SH DESCRIPTION\n", program->name,
           cli_has_commands(program) ? " [\\fICOMMAND\\fR]" : "");
    const cli_command *first = program->commands[0];
    if (cli_has_commands(program)) {
        print_commands(program);
        puts(".SH COMMON OPTIONS");
    } else {
        print_description(first);
        puts(".SH OPTIONS");
        print_options(first->options, cli_option_count(first));
    }
    print_options(cli_common_options, CLI_COMMON_OPTIONS);
    print_options(&(cli_option){"generate", "man|bash|zsh|fish",
                                "Given alone: print a manual page, or a shell's completions"},
                  1);
    printf(".SH EXIT STATUS\n%d when done, %d after a failure, %d for wrong usage.\n", STATUS_DONE,
           STATUS_FAILED, STATUS_USAGE);
}
