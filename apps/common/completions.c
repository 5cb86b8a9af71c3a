/* Completions for bash, zsh and fish. */
#include "cli_program.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* A command's own options, and then the common ones. */
static int option_total(const cli_command *command) {
    return cli_option_count(command) + CLI_COMMON_OPTIONS;
}

static const cli_option *option_at(const cli_command *command, int index) {
    int common = index - cli_option_count(command);
    return common < 0 ? &command->options[index] : &cli_common_options[common];
}

static bool takes_file(const cli_option *option) {
    return strncmp(option->value, "FILE", 4) == 0 || strcmp(option->value, "PNG") == 0;
}

/* "auto|trace:FILE|DRIVER" gives " auto trace:". A colon is followed by a file in every shell. */
static void print_choices(const cli_option *option, const char *colon) {
    for (const char *at = option->value; *at; at += *at == '|') {
        size_t length = strcspn(at, "|:");
        if (!isupper((unsigned char)*at)) {
            printf(" %.*s%s", (int)length, at, at[length] == ':' ? colon : "");
        }
        at += strcspn(at, "|");
    }
}

/* For use between single quotes, with a backslash before each of `special`. */
static void print_quoted(const char *text, const char *special) {
    for (const char *at = text; *at; at++) {
        if (*at == '\'') {
            fputs("'\\''", stdout);
        } else {
            printf("%s%c", strchr(special, *at) ? "\\" : "", *at);
        }
    }
}

/* A `case` over the commands, for bash and zsh. Options alone mean the first command. */
static void print_cases(const cli_program *program, const char *first_word,
                        void (*print_case)(const cli_command *command)) {
    printf("    case %s in\n", first_word);
    for (const cli_command *const *command = program->commands; *command; command++) {
        bool first = command == program->commands;
        if ((*command)->name) {
            printf("    %s%s)\n", (*command)->name, first ? " | -*" : "");
        } else {
            puts("    *)");
        }
        print_case(*command);
        puts("        ;;");
    }
    puts("    esac");
}

static void print_bash_case(const cli_command *command) {
    puts("        case $before in");
    for (int i = 0; i < option_total(command); i++) {
        const cli_option *option = option_at(command, i);
        if (option->value) {
            printf("        --%s) %swords='", option->name, takes_file(option) ? "files=yes " : "");
            print_choices(option, ":");
            puts("' ;;");
        }
    }
    printf("        *) %swords='", command->most_operands ? "files=unless-option " : "");
    for (int i = 0; i < option_total(command); i++) {
        printf(" --%s", option_at(command, i)->name);
    }
    puts("' ;;\n        esac");
}

void cli_print_bash(const cli_program *program) {
    printf("_%s() {\n", program->name);
    puts("    local word=$2 before=$3 words='' files=''\n"
         "    [[ $before != = ]] || before=${COMP_WORDS[COMP_CWORD - 2]}");
    print_cases(program, "${COMP_WORDS[1]}", print_bash_case);
    if (cli_has_commands(program)) {
        fputs("    [[ $COMP_CWORD != 1 || $word == -* ]] || words='", stdout);
        for (const cli_command *const *command = program->commands; *command; command++) {
            printf(" %s", (*command)->name);
        }
        puts("'");
    }
    puts("    COMPREPLY=()\n"
         "    if [[ $files == yes || $files && $word != -* ||\n"
         "        ${COMP_LINE:0:COMP_POINT} == *:\"$word\" ]]; then\n"
         "        compopt -o default\n"
         "    else\n"
         "        COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
         "        [[ ${COMPREPLY[0]-} != *: ]] || compopt -o nospace\n"
         "    fi\n"
         "}");
    printf("complete -F _%s %s\n", program->name, program->name);
}

static void print_zsh_case(const cli_command *command) {
    fputs("        specs=(", stdout);
    for (int i = 0; i < option_total(command); i++) {
        const cli_option *option = option_at(command, i);
        printf("\n            '--%s%s[", option->name, option->value ? "=" : "");
        print_quoted(option->help, "[]\\");
        putchar(']');
        if (option->value && takes_file(option)) {
            fputs(":file:_files", stdout);
        } else if (option->value) {
            printf(":%s:{_hingewave_choices", option->name);
            print_choices(option, "\\:");
            putchar('}');
        }
        putchar('\'');
    }
    for (int i = 0; i < command->most_operands; i++) {
        fputs(" ':file:_files'", stdout);
    }
    puts(")");
}

void cli_print_zsh(const cli_program *program) {
    printf("#compdef %s\n", program->name);
    puts("_hingewave_choices() {\n"
         "    if compset -P '*:'; then _files; return; fi\n"
         "    compadd -S '' -- ${(M)@:#*:}\n"
         "    compadd -- ${@:#*:}\n"
         "    (( compstate[nmatches] ))\n"
         "}\n"
         "local -a specs");
    print_cases(program, "$words[2]", print_zsh_case);
    if (cli_has_commands(program)) {
        fputs("if [[ $words[2] != -* ]] && (( CURRENT == 2 )); then\n    specs=(", stdout);
        for (const cli_command *const *command = program->commands; *command; command++) {
            printf("\n        '%s:", (*command)->name);
            print_quoted((*command)->summary, "\\");
            putchar('\'');
        }
        puts(")\n    _describe command specs\n    return\n"
             "elif [[ $words[2] != -* ]]; then\n    shift words\n    (( CURRENT-- ))\nfi");
    }
    puts("_arguments $specs");
}

static void start_fish_rule(const cli_program *program, const cli_command *command) {
    printf("complete -c %s", program->name);
    if (command->name) {
        printf(" -n '__%s_command_is %s'", program->name, command->name);
    }
}

static void end_fish_rule(const char *description) {
    fputs(" -d '", stdout);
    print_quoted(description, "\\");
    puts("'");
}

static void print_fish_command(const cli_program *program, const cli_command *command) {
    if (command->name) {
        printf("complete -c %s -n '__fish_is_first_arg' -a %s", program->name, command->name);
        end_fish_rule(command->summary);
    }
    if (command->most_operands) {
        start_fish_rule(program, command);
        puts(" -F");
    }
    for (int i = 0; i < option_total(command); i++) {
        const cli_option *option = option_at(command, i);
        start_fish_rule(program, command);
        printf(" -l %s", option->name);
        if (option->value && takes_file(option)) {
            fputs(" -rF", stdout);
        } else if (option->value) {
            fputs(" -xa '", stdout);
            print_choices(option, ":");
            putchar('\'');
        }
        end_fish_rule(option->help);
        if (option->value && strchr(option->value, ':')) {
            start_fish_rule(program, command);
            printf(" -n 'string match -q -- \"*:*\" (commandline -ct)' -l %s -rF\n", option->name);
        }
    }
}

void cli_print_fish(const cli_program *program) {
    if (cli_has_commands(program)) {
        printf("function __%s_command_is\n"
               "    set -l word (commandline -opc)[2]\n"
               "    string match -qr -- '^[a-z]' \"$word\"; or set word %s\n"
               "    test $word = $argv[1]\n"
               "end\n",
               program->name, program->commands[0]->name);
    }
    printf("complete -c %s -f\n", program->name);
    for (const cli_command *const *command = program->commands; *command; command++) {
        print_fish_command(program, *command);
    }
}
