#define SDL_MAIN_USE_CALLBACKS
#include "cli_program.h"
#include "import/import.h"
#include "play/headless.h"
#include "program.h"
#include "user_file.h"
#include "window/app.h"

#include <SDL3/SDL_main.h>
#include <hingewave/sensor.h>
#include <stdlib.h>

/* What the command line sets up outlives it: in a browser, frames come after main() returns. */
static struct {
    universe *all;
    script *lines;
    char save_path[PATH_MAX], settings_path[PATH_MAX];
    services_config online;
    app *window;
} program;

static const char *find_conflict(const cli_arguments *arguments) {
    static const struct {
        const char *option, *other;
        bool needs; /* the other, or else excludes it */
        const char *problem;
    } pairs[] = {
        {"headless", "script", true, "--headless needs --script"},
        {"speed", "script", true, "--speed needs --script"},
        {"demo", "load", false, "a demo never saves, so it cannot --load"},
        {"screenshot", "headless", false, "--screenshot needs no --headless"},
        {"screenshot", "load", false, "--load first, then take the --screenshot"},
        {"screenshot", "export", false, "--export first, then take the --screenshot"},
        {"screenshot", "source", false, "--source is for the window, not for --screenshot"},
        {"script", "source", false, "a --script takes the place of a --source"},
        {"script", "page", false, "a --page would stop the --script"},
    };
    for (size_t i = 0; i < SDL_arraysize(pairs); i++) {
        if (cli_text(arguments, pairs[i].option) &&
            (cli_text(arguments, pairs[i].other) != NULL) != pairs[i].needs) {
            return pairs[i].problem;
        }
    }
    return NULL;
}

static bool read_options(const cli_arguments *arguments, app_options *options) {
    bool starts_in_flight = cli_text(arguments, "demo") || cli_text(arguments, "script");
    int demo = DEMO_NONE, page = starts_in_flight ? PAGE_NONE : PAGE_TITLE;
    *options = (app_options){.screens = {.speed = 1},
                             .source = cli_text(arguments, "source"),
                             .width = 1280,
                             .height = 720,
                             .prints_events =
                                 cli_text(arguments, "script") || cli_text(arguments, "events")};
    if (!cli_choice(arguments, "demo", &demo) || !cli_choice(arguments, "page", &page) ||
        !cli_size(arguments, "size", &options->width, &options->height) ||
        !cli_number(arguments, "speed", 0.1, 1000, &options->screens.speed)) {
        return false;
    }
    hw_error error;
    const char *problem =
        hw_sensor_check_source(options->source, &error) ? find_conflict(arguments) : error.message;
    if (problem) {
        cli_misuse(arguments->command, problem);
        return false;
    }
    options->screens.page = page;
    options->screens.session =
        (session_options){.save_path = cli_text(arguments, "save"), .demo = demo};
    return true;
}

static bool play(const cli_arguments *arguments, app_options *options, hw_error *error) {
    session_options *sitting = &options->screens.session;
    const char *script_path = cli_text(arguments, "script");
    const char *picture = cli_text(arguments, "screenshot");
    sitting->universe = program.all;
    sitting->online = &program.online;
    if (!config_load_default(&program.online, error)) {
        return false;
    }
    services_start(&program.online);

    /* A script or a demo never touches the player's own save. */
    if (!sitting->save_path && !script_path && sitting->demo == DEMO_NONE) {
        if (!save_default_path(program.save_path, error)) {
            return false;
        }
        sitting->save_path = program.save_path;
    }
    if (script_path) {
        options->screens.script = program.lines = script_load(script_path, program.all, error);
        if (!program.lines) {
            return false;
        }
    }
    headless_job job = {cli_text(arguments, "load"), program.lines, cli_text(arguments, "export")};
    if (job.load || job.export || cli_text(arguments, "headless")) {
        return headless_run(*sitting, job, error);
    }
    if (user_file_path(USER_CONFIG, "foldspace/settings.json", program.settings_path, NULL)) {
        options->screens.settings_path = program.settings_path;
    }
    if (picture) {
        return screenshot_write(options, picture, error);
    }
    program.window = app_open(options, error);
    if (!program.window) {
        services_note_error("WindowError", error->message);
    }
    return program.window != NULL;
}

static int import(const cli_arguments *arguments) {
    for (int i = 0; i < CLI_MAX_OPTIONS; i++) {
        if (arguments->values[i] &&
            SDL_strcmp(arguments->command->options[i].name, "import") != 0) {
            return cli_misuse(arguments->command, "--import takes no other option");
        }
    }
    hw_error error;
    char path[PATH_MAX];
    import_report report;
    if (!(program.all = universe_load(NULL, &error)) || !catalogue_default_path(path, &error) ||
        !import_table(cli_text(arguments, "import"), path, program.all, &report, &error)) {
        return cli_failure(&error);
    }
    import_print_report(&report, program.all, stdout);
    return STATUS_DONE;
}

/* The game is played without a catalogue that cannot be read, but --catalog would be incomplete. */
static universe *open_universe(const cli_arguments *arguments, hw_error *error) {
    const char *file = cli_text(arguments, "universe");
    universe *all = universe_load(file, error);
    char path[PATH_MAX];
    if (all && !file && catalogue_default_path(path, NULL) && !catalogue_load(path, all, error)) {
        if (cli_text(arguments, "catalog")) {
            universe_free(all);
            return NULL;
        }
        cli_say(error->message);
    }
    return all;
}

static int run(const cli_arguments *arguments) {
    if (cli_text(arguments, "import")) {
        return import(arguments);
    }
    app_options options;
    if (!read_options(arguments, &options)) {
        return STATUS_USAGE;
    }
    hw_error error;
    program.all = open_universe(arguments, &error);
    if (program.all && cli_text(arguments, "catalog")) {
        universe_print_catalog(program.all, stdout);
        return STATUS_DONE;
    }
    return program.all && play(arguments, &options, &error) ? STATUS_DONE : cli_failure(&error);
}

static const cli_command command = {
    .summary = "A space game played with a hinge: shut the lid to fold space to another star.",
    .details = "With no hinge, drag the lid on the console or use the keys. Escape opens the "
               "menu.\n\n" UI_FONT_CREDIT ".",
    .options =
        {
            {"source", "auto|sweep|trace:FILE|DRIVER",
             "Where angles come from; auto is the best sensor"},
            {"save", "FILE", "Keep the game in this file"},
            {"size", "WxH", "Of the window or the screenshot; 1280x720 by default"},
            {"demo", DEMO_NAMES, "Start at one of the sights; nothing is saved"},
            {"page", PAGE_NAMES, "Start with this page open"},
            {"screenshot", "PNG", "Write the picture instead of opening a window"},
            {"script", "FILE", "Play hinge moves and taps, and print the game's events"},
            {"speed", "N", "Play the script so many times faster"},
            {"headless", NULL, "Play the script at full speed, with no window"},
            {"events", NULL, "Print the game's events while you play"},
            {"catalog", NULL, "Print the universe as JSON"},
            {"import", "FILE", "Add the systems in a NASA Exoplanet Archive CSV, plain or gzipped"},
            {"universe", "FILE", "Play in this universe"},
            {"export", "FILE", "Write a copy of the saved game"},
            {"load", "FILE", "Make an exported game the saved one"},
        },
    .run = run,
};

static const cli_program command_line = {
    .name = "foldspace",
    .purpose = "a space game played with a hinge",
    .section = 6,
    .commands = (const cli_command *const[]){&command, NULL},
};

static void release(void) {
    app_close(program.window);
    script_free(program.lines);
    universe_free(program.all);
}

SDL_AppResult SDL_AppInit(void **appstate, int argc, char *argv[]) {
    (void)appstate;
    program_start();
    int status = cli_main(&command_line, argc, argv);
    if (!program.window) { /* SDL's results have no room for the status of wrong usage */
        release();
        SDL_Quit();
        exit(cli_finish(status));
    }
    return SDL_APP_CONTINUE;
}

SDL_AppResult SDL_AppEvent(void *appstate, SDL_Event *event) {
    (void)appstate;
    return app_handle(program.window, event);
}

SDL_AppResult SDL_AppIterate(void *appstate) {
    (void)appstate;
    hw_error error;
    SDL_AppResult result = app_iterate(program.window, &error);
    if (result == SDL_APP_FAILURE) {
        cli_failure(&error);
    }
    return result == SDL_APP_SUCCESS && cli_finish(STATUS_DONE) != STATUS_DONE ? SDL_APP_FAILURE
                                                                               : result;
}

void SDL_AppQuit(void *appstate, SDL_AppResult result) {
    (void)appstate;
    (void)result;
    release();
}
