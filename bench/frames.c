/* Whole frames of Foldspace at 1280x720, in full-screen textured quads: the rules, the screens, the
 * scene, the overlay and the painting ahead, all the way from Earth to Andromeda. */
#include "timing.h"
#include "yardstick.h"

#include "screens/pages.h"
#include "window/painter.h"

#include <SDL3/SDL_init.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_FRAMES = 1024,
    PAGE_FRAMES = 9,
    GROUP_MAP = PHASES,
    GROUP_OUTER,
    GROUP_COMPILING, /* the first frame, and those of the title that rehearse a shader */
    GROUP_PAGES,
    GROUPS = GROUP_PAGES + PAGES
};

static const double step_seconds = 0.3;
static const display_shape shape = {.screen = {WIDTH, HEIGHT, 1}};

static struct {
    double quads[MOST_FRAMES], milliseconds[MOST_FRAMES];
    int count;
} groups[GROUPS];

static void require(bool done, const hw_error *error) {
    if (!done) {
        fprintf(stderr, "%s\n", error->message);
        exit(1);
    }
}

static int group_of(const screens *deck) {
    if (top_page(deck) != PAGE_NONE) {
        return GROUP_PAGES + top_page(deck);
    }
    if (deck->view == VIEW_MAP || deck->view == VIEW_OUTER) {
        return deck->view == VIEW_MAP ? GROUP_MAP : GROUP_OUTER;
    }
    return (int)deck->state->phase;
}

static words group_name(int group) {
    if (group < PHASES) {
        return words_of("%s", game_phase_name((game_phase)group));
    }
    const char *name = "map|outer|compiling|" PAGE_NAMES;
    for (; group > PHASES; group--) {
        name = SDL_strchr(name, '|') + 1;
    }
    return words_of("%.*s", (int)strcspn(name, "|"), name);
}

/* Frames and quads take turns, so that the machine's mood affects both alike. */
static script_status measure_frame(painter *brush, const yardstick *quad, screens *deck) {
    hw_error error;
    double before = yardstick_time(quad), start = milliseconds_on(quad->clock);
    script_status status = screens_advance(deck, deck->now + step_seconds, &error);
    require(status != SCRIPT_FAILED, &error);
    screen_picture picture = screens_draw(deck, shape);
    bool compiling = painter_rehearse(brush, &picture);
    painter_draw(brush, &picture);
    brush->gl.Finish();
    double spent = milliseconds_on(quad->clock) - start;
    int group = compiling ? GROUP_COMPILING : group_of(deck);
    int frame = groups[group].count++ % MOST_FRAMES;
    groups[group].milliseconds[frame] = spent;
    groups[group].quads[frame] = 2 * spent / (before + yardstick_time(quad));
    return status;
}

/* Returns the dearest median. That of compiling is left out: the driver's cache decides it. */
static double report(void) {
    double worst = 0;
    printf("%-16s %6s %10s %7s %8s\n", "screen", "frames", "median", "quads", "dearest");
    for (int group = 0; group < GROUPS; group++) {
        int count = SDL_min(groups[group].count, MOST_FRAMES);
        if (count > 0) {
            double quads = median(groups[group].quads, count);
            printf("%-16s %6d %7.2f ms %7.1f %8.1f\n", group_name(group).text, count,
                   median(groups[group].milliseconds, count), quads,
                   groups[group].quads[count - 1]);
            worst = group == GROUP_COMPILING ? worst : fmax(worst, quads);
        }
    }
    return worst;
}

int main(void) {
    hw_error error;
    painter brush;
    universe *all = universe_load(NULL, &error);
    script *voyage = all ? script_load(VOYAGE, all, &error) : NULL;
    screens_options options = {.session = {.universe = all, .demo = DEMO_NONE},
                               .page = PAGE_TITLE,
                               .script = voyage,
                               .speed = 1};
    screens *deck = voyage ? screens_open(&options, &error) : NULL;
    require(deck && painter_open_unseen(&brush, WIDTH, HEIGHT, &error), &error);
    yardstick quad = yardstick_open(&brush.gl, brush.space);
    printf("Foldspace's frames (%s), %s time\n", quad.device, quad.software ? "CPU" : "elapsed");

    for (int frame = 0; frame < 120; frame++) { /* two seconds at the title, at 60 a second */
        measure_frame(&brush, &quad, deck);
    }
    close_pages(deck);
    while (measure_frame(&brush, &quad, deck) == SCRIPT_PLAYING) {
    }
    for (page_kind page = PAGE_MENU; page <= PAGE_COMPUTER; page++) {
        open_page(deck, page, NULL);
        for (int frame = 0; frame < PAGE_FRAMES; frame++) {
            measure_frame(&brush, &quad, deck);
        }
        close_pages(deck);
    }

    int status = yardstick_judge(&quad, report());
    screens_close(deck);
    painter_close(&brush);
    script_free(voyage);
    universe_free(all);
    SDL_Quit();
    return status;
}
