/* An invented table as large as the archive's, and one ten times larger: importing it, loading it
 * at the start, searching it, and the map's frames beside those with the game's own ten systems. */
#include "timing.h"
#include "yardstick.h"

#include "foldspace/import/tables.h"
#include "import/import.h"
#include "screens/pages.h"
#include "window/painter.h"

#include <SDL3/SDL_init.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    ARCHIVE_PLANETS = 6273,
    SIZES = 3,
    ROUNDS = 5,
    FRAMES = 45
};

static const int sizes[SIZES] = {0, ARCHIVE_PLANETS, 10 * ARCHIVE_PLANETS};
static const display_shape shape = {.screen = {WIDTH, HEIGHT, 1}};
static hw_error error = {"cannot write in the folder for temporary files"};

static void require(bool done) {
    if (!done) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
}

static universe *measure_files(int planets) {
    double importing[ROUNDS], again[ROUNDS], starting[ROUNDS], searching[ROUNDS];
    universe *all = NULL;
    require(sample_table_write("table.csv", planets));
    for (int round = 0; round < ROUNDS; round++) {
        double *times[] = {&importing[round], &again[round], &starting[round]};
        remove("catalogue.csv");
        for (int step = planets ? 0 : 2; step < 3; step++) {
            universe_free(all);
            double start = cpu_milliseconds();
            require((all = universe_load(NULL, &error)));
            require(step < 2 ? import_table("table.csv", "catalogue.csv", all, &(import_report){0},
                                            &error)
                             : catalogue_load("catalogue.csv", all, &error));
            *times[step] = cpu_milliseconds() - start;
        }
        double start = cpu_milliseconds();
        universe_search(all, "temperate", &(search_result){.count = 0});
        searching[round] = cpu_milliseconds() - start;
    }
    printf("%7d %9.0f %9.0f %9.1f %9.2f\n", planets, planets ? median(importing, ROUNDS) : 0,
           planets ? median(again, ROUNDS) : 0, median(starting, ROUNDS),
           median(searching, ROUNDS));
    remove("table.csv");
    remove("catalogue.csv");
    remove("catalogue.csv.lock");
    return all;
}

typedef struct {
    painter brush; /* its own, as a game has */
    screens *deck;
    double frames[FRAMES], laying_out[FRAMES];
} sitting;

static void measure_frame(sitting *one, clockid_t clock, double radius, int frame) {
    require(SDL_GL_MakeCurrent(one->brush.window, one->brush.context));
    double start = milliseconds_on(clock);
    if (frame % 5 == 0) { /* the camera never rests */
        map_zoom(one->deck, radius * (frame % 10 ? 1.2 : 1) / one->deck->map.to.radius_ly);
    }
    screens_advance(one->deck, one->deck->now + 0.2, &error);
    screen_picture picture = screens_draw(one->deck, shape);
    one->laying_out[frame] = milliseconds_on(clock) - start;
    painter_draw(&one->brush, &picture);
    one->brush.gl.Finish();
    one->frames[frame] = milliseconds_on(clock) - start;
}

/* The three take turns, so that the machine's mood affects them alike. Returns the worst ratio for
 * a table of the archive's size. */
static double measure_maps(sitting *games, clockid_t clock) {
    static const double radii[] = {8, 100, 1500, 20000};
    double worst = 0;
    printf("%9s %9s %16s %16s   %s\n", "radius ly", "ten", "the archive's", "ten times that",
           "of each, before OpenGL");
    for (size_t zoom = 0; zoom < SDL_arraysize(radii); zoom++) {
        for (int turn = 0; turn < FRAMES * SIZES; turn++) {
            measure_frame(&games[turn % SIZES], clock, radii[zoom], turn / SIZES);
        }
        double ten = median(games[0].frames, FRAMES), once = median(games[1].frames, FRAMES);
        double tenfold = median(games[2].frames, FRAMES);
        printf("%9.0f %6.2f ms %6.2f ms %5.2fx %6.2f ms %5.2fx  ", radii[zoom], ten, once,
               once / ten, tenfold, tenfold / ten);
        for (int i = 0; i < SIZES; i++) {
            printf(" %.2f%s", median(games[i].laying_out, FRAMES), i == SIZES - 1 ? " ms\n" : ",");
        }
        worst = fmax(worst, once / ten);
    }
    return worst;
}

int main(void) {
    char folder[] = "/tmp/hingewave-XXXXXX";
    require(mkdtemp(folder) && chdir(folder) == 0);
    static sitting games[SIZES];
    universe *universes[SIZES];
    printf("Foldspace's catalogue, in ms of CPU time\n%7s %9s %9s %9s %9s\n", "planets", "import",
           "again", "start", "search");
    for (int i = 0; i < SIZES; i++) {
        universes[i] = measure_files(sizes[i]);
    }
    rmdir(folder);
    for (int i = 0; i < SIZES; i++) {
        screens_options options = {.session = {.universe = universes[i], .demo = DEMO_GALAXY},
                                   .page = PAGE_NONE};
        screens *deck = games[i].deck = screens_open(&options, &error);
        require(deck && painter_open_unseen(&games[i].brush, WIDTH, HEIGHT, &error));
        screens_settle(deck, shape);
        map_select(deck, universes[i]->home);
        screen_picture picture = screens_draw(deck, shape);
        painter_finish_textures(&games[i].brush, &picture);
    }
    yardstick quad = yardstick_open(&games[SIZES - 1].brush.gl, games[SIZES - 1].brush.space);
    printf("Frames of the map (%s), %s time\n", quad.device, quad.software ? "CPU" : "elapsed");
    double worst = measure_maps(games, quad.clock);
    printf("At worst %.2f times the map with ten; the target is 2.\n", worst);
    for (int i = SIZES - 1; i >= 0; i--) {
        SDL_GL_MakeCurrent(games[i].brush.window, games[i].brush.context);
        screens_close(games[i].deck);
        painter_close(&games[i].brush);
        universe_free(universes[i]);
    }
    SDL_Quit();
    return worst > 2;
}
