/* Each command as a whole process, beside a baseline. An argument picks the group that it names. */
#include "inputs.h"
#include "timing.h"
#include "usage.h"

#include "support/eventually.h"
#include "support/x_server.h"
#include "ui/window.h"

#include <GLES3/gl3.h>
#include <SDL3/SDL_init.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <sys/resource.h>

enum {
    ENOUGH_MILLISECONDS = 300,
    MOST_ROUNDS = 20
};

static double children_milliseconds(void) {
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return 1e3 * (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           1e-3 * (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec);
}

/* The best of as many runs as fit a third of a second. Standard output is thrown away. */
static double cost_of(const char *const *command) {
    double best = INFINITY, spent = 0;
    for (int round = 0; round < MOST_ROUNDS && spent < ENOUGH_MILLISECONDS; round++) {
        process child = {.out_path = "/dev/null", .err_path = "errors"};
        double start = children_milliseconds();
        process_launch(&child, command, NULL);
        if (process_reap(&child) != 0) {
            fail_msg("%s %s: %s", command[0], command[1], read_whole("errors", NULL));
        }
        double time = children_milliseconds() - start;
        best = fmin(best, time);
        spent += time;
    }
    return best;
}

#define COST(...) cost_of(COMMAND(__VA_ARGS__))

static void row(const char *name, double time, const char *baseline, double baseline_time) {
    printf("%-38s %9.1f ms %7.2f x %9.1f ms  %s\n", name, time, time / baseline_time, baseline_time,
           baseline);
    fflush(stdout);
}

static void time_starting(void) {
    double nothing = COST("true");
    row("hingewave --version", COST(HINGEWAVE, "--version"), "true", nothing);
    row("hingewave probe, with no sensor", COST(HINGEWAVE, "probe", "--json"), "true", nothing);
    row("hingewave doctor, with no desktop", COST(HINGEWAVE, "doctor"), "true", nothing);
    row("hingewave selftest, on OpenGL", COST(HINGEWAVE, "selftest"), "true", nothing);
    row("foldspace --version", COST(FOLDSPACE, "--version"), "true", nothing);
    row("foldspace --catalog", COST(FOLDSPACE, "--catalog"), "true", nothing);
    row("foldspace --headless, to Andromeda", COST(FOLDSPACE, "--script", VOYAGE, "--headless"),
        "true", nothing);
}

/* The baseline folds nothing: it decodes the input, and encodes what hingewave made of it. */
static void time_still(int width, int height) {
    hw_image picture = photo(width, height);
    libpng_write("in.png", &picture);
    libjpeg_write("in.jpg", &picture);
    free(picture.pixels);
    double encoding = 0;
    for (int jpeg = 0; jpeg < 2; jpeg++) {
        const char *in = jpeg ? "in.jpg" : "in.png";
        double time = COST(HINGEWAVE, "render", in, "out.png", "--tilt", "20", "--progress", "0.1");
        if (!jpeg) {
            picture = libpng_read("out.png");
            double start = cpu_milliseconds();
            libpng_write("/dev/null", &picture);
            encoding = cpu_milliseconds() - start;
            free(picture.pixels);
        }
        double start = cpu_milliseconds();
        free((jpeg ? libjpeg_read : libpng_read)(in).pixels);
        char name[64];
        snprintf(name, sizeof name, "render %s, %dx%d", jpeg ? "JPEG" : "PNG", width, height);
        row(name, time, jpeg ? "libjpeg in, libpng out" : "libpng in and out",
            cpu_milliseconds() - start + encoding);
    }
}

static void time_stills(void) {
    time_still(641, 397);
    time_still(1921, 1079);
    time_still(5471, 3647);
}

static void save_trace(double seconds) {
    hw_trace trace = restless_trace(seconds);
    trace_save("lid.csv", &trace);
    hw_trace_free(&trace);
}

/* Frames that repeat cost hingewave next to nothing, so the baseline is not charged for them. */
static int count_new_poses(void) {
    int count = 0;
    const char *before = "";
    for (const char *end = strchr(hingewave("replay", "lid.csv").out, '\n'); end[1];) {
        const char *pose = end;
        for (int column = 0; column < 3; column++) {
            pose = strchr(pose, ',') + 1;
        }
        end = strchr(pose, '\n');
        count += strncmp(pose, before, (size_t)(end - pose)) != 0;
        before = pose;
    }
    return count;
}

static void time_film(int width, int height, int seconds) {
    hw_image picture = photo(width, height);
    libjpeg_write("in.jpg", &picture);
    double copying = copy_milliseconds(&picture);
    free(picture.pixels);
    COST(HINGEWAVE, "render", "in.jpg", "out.png", "--tilt", "40", "--progress", "0.4");
    picture = libpng_read("out.png");
    double start = cpu_milliseconds();
    libpng_write("/dev/null", &picture);
    double encoding = cpu_milliseconds() - start;
    free(picture.pixels);

    save_trace(seconds);
    int frames = count_new_poses();
    for (int raw = 0; raw < 2; raw++) {
        char name[64];
        snprintf(name, sizeof name, "render %d s of trace, %dx%d, %s", seconds, width, height,
                 raw ? "raw" : "PNG");
        row(name, COST(HINGEWAVE, "render", "in.jpg", raw ? "-" : "out.png", "--trace", "lid.csv"),
            raw ? "a memcpy for each new frame" : "libpng out for each new frame",
            frames * (raw ? copying : encoding));
    }
}

static void time_films(void) {
    time_film(641, 397, 2);
    time_film(641, 397, 20);
    time_film(2561, 1599, 2);
}

static void time_replays(void) {
    static const char *const models[] = {"laptop", "inner", "cover", "splash", "gestures"};
    for (int minutes = 12; minutes <= 120; minutes *= 10) {
        save_trace(60 * minutes);
        double start = cpu_milliseconds();
        assert_true(strtod_read("lid.csv") > 0);
        double reading = cpu_milliseconds() - start;
        for (size_t i = 0; i < sizeof models / sizeof *models; i++) {
            char name[64];
            snprintf(name, sizeof name, "replay %s, %d minutes", models[i], minutes);
            row(name, COST(HINGEWAVE, "replay", "lid.csv", "--model", models[i]),
                "strtod over the file", reading);
        }
    }
}

/* The baseline for windows, which runs until it is killed. */
static _Noreturn void show_bare_window(void) {
    SDL_Window *window;
    assert_true(ui_display_open(NULL));
    assert_non_null(
        ui_window_open_gl((ui_window_options){"Bare", 1280, 720, 1, 1, 0}, &window, NULL));
    for (;; usleep(100000)) {
        SDL_PumpEvents();
        ((PFNGLCLEARBUFFERFVPROC)SDL_GL_GetProcAddress("glClearBufferfv"))(
            GL_COLOR, 0, (const GLfloat[]){1, 1, 1, 1});
        SDL_GL_SwapWindow(window);
    }
}

static bool is_black(Display *display) {
    XImage *line = XGetImage(display, DefaultRootWindow(display), 0, 360, 1280, 1, ~0UL, ZPixmap);
    unsigned long seen = 0;
    for (int x = 0; x < line->width; x++) {
        seen |= XGetPixel(line, x, 0) & 0xFFFFFF;
    }
    XDestroyImage(line);
    return !seen;
}

static double first_frame(Display *display, const char *const *command) {
    eventually(is_black(display));
    process program = process_start(command, NULL);
    eventually(!is_black(display));
    double time = 1e3 * usage_of(program.pid).cpu_seconds;
    process_stop(&program, SIGKILL);
    return time;
}

static void time_windows(void) {
    process server = x_server_start("1280x720x24");
    Display *display = XOpenDisplay(NULL);
    assert_non_null(display);
    set_variable("SDL_AUDIO_DRIVER", "dummy");
    set_variable("MESA_SHADER_CACHE_DIR", getenv("HOME")); /* which is empty */
    const char *baseline = "an empty OpenGL window";
    double bare = first_frame(display, COMMAND("/proc/self/exe", "--bare-window"));
    row("hingewave demo, first frame ever", first_frame(display, COMMAND(HINGEWAVE, "demo")),
        baseline, bare);
    row("foldspace, to its first frame ever", first_frame(display, COMMAND(FOLDSPACE)), baseline,
        bare);
    row("  again, with Mesa's shader cache", first_frame(display, COMMAND(FOLDSPACE)), baseline,
        bare);
    row("foldspace --screenshot, 1280x720", COST(FOLDSPACE, "--screenshot", "out.png"), baseline,
        bare);
    row("foldspace --screenshot, 3841x2161",
        COST(FOLDSPACE, "--screenshot", "out.png", "--size", "3841x2161"), baseline, bare);
    XCloseDisplay(display);
    process_stop(&server, SIGTERM);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*time)(void);
    } groups[] = {{"starting", time_starting},
                  {"stills", time_stills},
                  {"films", time_films},
                  {"replays", time_replays},
                  {"windows", time_windows}};
    if (argc > 1 && strcmp(argv[1], "--bare-window") == 0) {
        show_bare_window();
    }
    assert_int_equal(scratch_enter(NULL), 0);
    printf("Whole processes, CPU time of all threads; pictures are like photos, traces 50 Hz\n"
           "%-38s %12s %9s %12s\n",
           "", "", "cost", "baseline");
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++) {
        if (argc < 2 || strcmp(argv[1], groups[i].name) == 0) {
            groups[i].time();
        }
    }
    return scratch_leave(NULL);
}
