#include "demo/demo.h"
#include "commands.h"
#include "live/readings.h"
#include "media/film.h"
#include "settings.h"
#include "system/files.h"
#include "ui/window.h"

#include <SDL3/SDL_init.h>

static const char fallback_name[] = "hingewave-demo.png";

typedef struct {
    int width, height; /* 0 for the default */
    double fps;
} wishes;

static bool write_film(demo *page, const char *path, wishes wanted, hw_error *error) {
    return demo_write_film(page, path, wanted.width ? wanted.width : 960,
                           wanted.height ? wanted.height : 540, wanted.fps, error);
}

static bool show_or_write(demo *page, const char *source, wishes wanted, hw_error *error) {
    bool has_display = ui_display_open(error);
    bool shown =
        has_display && demo_show_window(page, wanted.width ? wanted.width : 1200,
                                        wanted.height ? wanted.height : 700, source, error);
    SDL_Quit();
    if (has_display || source || !write_film(page, fallback_name, wanted, error)) {
        return shown;
    }
    char path[PATH_MAX];
    printf("There is no display, so the demo is an animation. Open it in a browser:\n%s\n",
           hw_file_resolve(fallback_name, path) ? path : fallback_name);
    return true;
}

static int run_demo(const cli_arguments *arguments) {
    wishes wanted = {.fps = 30};
    int device = DEMO_LAPTOP;
    if (!cli_choice(arguments, "device", &device) ||
        !cli_size(arguments, "size", &wanted.width, &wanted.height) ||
        !readings_check_source(arguments) ||
        !cli_number(arguments, "fps", 1, PNG_MAX_FPS, &wanted.fps)) {
        return STATUS_USAGE;
    }
    const char *output = cli_text(arguments, "output"), *source = cli_text(arguments, "source");
    hw_error error;
    if (output && source) {
        return cli_misuse(arguments->command, "--source is for the window, not for --output");
    }
    bool splash = cli_text(arguments, "splash");
    if (splash && device == DEMO_LAPTOP) {
        return cli_misuse(arguments->command, "--splash needs --device book or --device flip");
    }
    if (output && !film_check_name(output, &error)) {
        return cli_misuse(arguments->command, error.message);
    }
    settings loaded;
    if (!settings_load(cli_text(arguments, "config"), &loaded, &error)) {
        return cli_failure(&error);
    }
    demo page;
    const char *picture = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    bool done = demo_init(&page, picture, &loaded.tuning, &error);
    if (done) {
        demo_choose(&page, device, splash);
        done = output ? write_film(&page, output, wanted, &error)
                      : show_or_write(&page, source, wanted, &error);
    }
    demo_free(&page);
    return done ? STATUS_DONE : cli_failure(&error);
}

const cli_command demo_command = {
    .name = "demo",
    .operands = "[PICTURE]",
    .summary = "Try the effect in a window: drag the lid, or move the real one",
    .details =
        "PICTURE, a PNG or JPEG file, takes the place of the sample desktop. The wheel and\n"
        "the arrow keys also move the lid, Space closes and opens it, and Escape quits.\n"
        "With no display, an animation is written to hingewave-demo.png.\n\n" UI_FONT_CREDIT ".",
    .most_operands = 1,
    .options = {{"device", "laptop|book|flip",
                 "A laptop by default, or a foldable phone; keys 1 to 3"},
                {"splash", NULL, "Give the phone a hinge that reports only 0, 90 and 180"},
                {"output", "FILE", "Write an animated PNG instead of opening a window"},
                {"size", "WxH", "1200x700 for the window and 960x540 for an animation by default"},
                {"fps", "N", "Frames a second in an animation; 30 by default"},
                SOURCE_OPTION,
                CONFIG_OPTION},
    .run = run_demo,
};
