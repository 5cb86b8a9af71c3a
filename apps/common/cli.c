#include "cli.h"

#include "cli_program.h"
#include "licences_text.h"
#include "program.h"

#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_OPTION = 256,
    OPTION_HELP = 'h',
    OPTION_VERSION = 'V',
    OPTION_LICENCES = 'L'
};

const cli_option cli_common_options[CLI_COMMON_OPTIONS] = {
    {"help", NULL, "List the options"},
    {"version", NULL, "Print the version"},
    {"licences", NULL, "Print the licences of all that is inside"}};

static const char *program = "hingewave";

void cli_set_program(const char *name) {
    program = name;
}

void cli_say(const char *message) {
    fprintf(stderr, "%s: %s\n", program, message);
    fflush(stderr);
}

int cli_failure(const hw_error *error) {
    cli_say(error->message);
    program_alert(program, error->message);
    return STATUS_FAILED;
}

int cli_finish(int status) {
    if (status == STATUS_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        hw_error error;
        hw_fail(&error, "standard output: %s", strerror(errno));
        return cli_failure(&error);
    }
    return status;
}

int cli_misuse(const cli_command *command, const char *problem) {
    hw_error error;
    bool named = command && command->name;
    hw_fail(&error, "%s; see '%s %s%s--help'", problem, program, named ? command->name : "",
            named ? " " : "");
    cli_say(error.message);
    return STATUS_USAGE;
}

void cli_print_version(void) {
    printf("%s %s\n", program, HINGEWAVE_VERSION);
}

int cli_option_count(const cli_command *command) {
    int count = 0;
    while (count < CLI_MAX_OPTIONS && command->options[count].name) {
        count++;
    }
    return count;
}

static void print_help(const cli_command *command) {
    printf("Usage: %s %s%s[OPTIONS]%s%s\n\n%s\n", program, command->name ? command->name : "",
           command->name ? " " : "", command->operands ? " " : "",
           command->operands ? command->operands : "", command->summary);
    if (command->details) {
        printf("\n%s\n", command->details);
    }
    puts("\nOptions:");
    for (int i = 0; i < cli_option_count(command); i++) {
        const cli_option *option = &command->options[i];
        printf("  --%s%s%s\n      %s\n", option->name, option->value ? " " : "",
               option->value ? option->value : "", option->help);
    }
    puts("  --help, --version, --licences");
}

static int refuse_option(const cli_command *command, bool lacks_value, const char *word) {
    hw_error error;
    char letter[] = {'-', (char)optopt, '\0'};
    if (lacks_value) {
        hw_fail(&error, "%s needs a value", word);
    } else {
        hw_fail(&error, "unknown option %s", optopt > 0 && optopt < FIRST_OPTION ? letter : word);
    }
    return cli_misuse(command, error.message);
}

int cli_run(const cli_command *command, int argc, char **argv) {
    struct option table[CLI_COMMON_OPTIONS + CLI_MAX_OPTIONS + 1] = {
        {cli_common_options[0].name, no_argument, NULL, OPTION_HELP},
        {cli_common_options[1].name, no_argument, NULL, OPTION_VERSION},
        {cli_common_options[2].name, no_argument, NULL, OPTION_LICENCES}};
    for (int i = 0; i < cli_option_count(command); i++) {
        const cli_option *option = &command->options[i];
        table[CLI_COMMON_OPTIONS + i] = (struct option){
            option->name, option->value ? required_argument : no_argument, NULL, FIRST_OPTION + i};
    }

    cli_arguments arguments = {.command = command};
    for (int found; (found = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (found == OPTION_HELP) {
            print_help(command);
            return STATUS_DONE;
        }
        if (found == OPTION_VERSION) {
            cli_print_version();
            return STATUS_DONE;
        }
        if (found == OPTION_LICENCES) {
            fputs((const char *)licences_text, stdout);
            return STATUS_DONE;
        }
        if (found < FIRST_OPTION) {
            return refuse_option(command, found == ':', argv[optind - 1]);
        }
        arguments.values[found - FIRST_OPTION] = optarg ? optarg : "";
    }

    arguments.operands = argv + optind;
    arguments.operand_count = argc - optind;
    hw_error error;
    if (arguments.operand_count < command->least_operands) {
        hw_fail(&error, "%s needs %s", command->name ? command->name : program, command->operands);
    } else if (arguments.operand_count > command->most_operands) {
        hw_fail(&error, "unexpected \"%s\"", arguments.operands[command->most_operands]);
    } else {
        return command->run(&arguments);
    }
    return cli_misuse(command, error.message);
}

static int find_option(const cli_command *command, const char *name) {
    int index = cli_option_count(command) - 1;
    while (index > 0 && strcmp(command->options[index].name, name) != 0) {
        index--;
    }
    assert(index >= 0 && strcmp(command->options[index].name, name) == 0);
    return index;
}

const char *cli_text(const cli_arguments *arguments, const char *option) {
    return arguments->values[find_option(arguments->command, option)];
}

bool cli_number(const cli_arguments *arguments, const char *option, double least, double most,
                double *number) {
    const char *text = cli_text(arguments, option);
    if (!text) {
        return true;
    }
    char *end;
    double value = strtod(text, &end);
    if (end != text && *end == '\0' && value >= least && value <= most) {
        *number = value;
        return true;
    }
    hw_error error;
    hw_fail(&error, "--%s must be a number from %g to %g, not \"%s\"", option, least, most, text);
    cli_misuse(arguments->command, error.message);
    return false;
}

bool cli_choice(const cli_arguments *arguments, const char *option, int *index) {
    int found = find_option(arguments->command, option);
    const char *text = arguments->values[found];
    if (!text) {
        return true;
    }
    const char *choices = arguments->command->options[found].value;
    const char *choice = choices;
    for (int i = 0; *choice; i++) {
        size_t length = strcspn(choice, "|");
        if (strlen(text) == length && strncmp(choice, text, length) == 0) {
            *index = i;
            return true;
        }
        choice += length + (choice[length] == '|');
    }
    hw_error error;
    hw_fail(&error, "--%s must be %s, not \"%s\"", option, choices, text);
    cli_misuse(arguments->command, error.message);
    return false;
}

bool cli_size(const cli_arguments *arguments, const char *option, int *width, int *height) {
    const char *text = cli_text(arguments, option);
    if (!text) {
        return true;
    }
    char *end;
    long across = strtol(text, &end, 10);
    long down = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end == '\0' && across >= 320 && across <= 7680 && down >= 200 && down <= 4320) {
        *width = (int)across;
        *height = (int)down;
        return true;
    }
    hw_error error;
    hw_fail(&error, "--%s must be from 320x200 to 7680x4320, not \"%s\"", option, text);
    cli_misuse(arguments->command, error.message);
    return false;
}
