#include "commands.h"
#include "models.h"
#include "settings.h"

#include <hingewave/gestures.h>
#include <hingewave/replay.h>
#include <hingewave/trace.h>

#include <stdint.h>

enum {
    DECIMALS = 4,
    DECIMAL_SCALE = 10000,
    LONGEST_ROW = 128
};

/* printf would take most of the time on a long trace. Returns the end of what it wrote. */
static char *put_number(char *text, double number, char after) {
    uint64_t units = (uint64_t)(fabs(number) * DECIMAL_SCALE + 0.5);
    if (number < 0 && units > 0) {
        *text++ = '-';
    }
    char reversed[24];
    int count = 0;
    for (; units > 0 || count <= DECIMALS; units /= 10) {
        reversed[count++] = (char)('0' + units % 10);
    }
    while (count > 0) {
        if (count == DECIMALS) {
            *text++ = '.';
        }
        *text++ = reversed[--count];
    }
    *text++ = after;
    return text;
}

/* main() reports a failure. */
static bool print_row(double time, const char *state, double angle, hw_pose pose) {
    char row[LONGEST_ROW];
    char *end = put_number(row, time, ',');
    while (*state) {
        *end++ = *state++;
    }
    *end++ = ',';
    end = put_number(end, angle, ',');
    end = put_number(end, pose.tilt, ',');
    end = put_number(end, pose.progress, '\n');
    return fwrite(row, (size_t)(end - row), 1, stdout) == 1;
}

static void print_frames(const hw_trace *trace, const hw_tuning *tuning, int model,
                         hw_replay_options options) {
    bool written = puts("t,state,angle,tilt,progress") >= 0;
    hw_replay replay;
    hw_replay_init(&replay, trace->samples, trace->count, tuning, options);
    if (model == MODEL_LAPTOP) {
        for (hw_replay_frame frame; written && hw_replay_next(&replay, &frame);) {
            written = print_row(trace->origin + frame.time, hw_laptop_state_name(frame.view.state),
                                frame.view.angle, frame.view.pose);
        }
        return;
    }
    hw_phone phone;
    hw_phone_init(&phone, tuning, model_phone_options(model));
    for (double time; written && hw_replay_next_on_phone(&replay, &phone, &time);) {
        hw_phone_view view = hw_phone_at(&phone, time);
        hw_pose water = {.tilt = view.water.front, .progress = view.water.level};
        written = print_row(trace->origin + time, hw_phone_state_name(&view), view.angle,
                            view.splashes ? water : view.pose);
    }
}

static void print_gestures(const hw_trace *trace, const hw_tuning *tuning, bool pump_mode) {
    puts("t,gesture,value");
    hw_gestures gestures;
    hw_gestures_init(&gestures, tuning);
    hw_gestures_set_pump_mode(&gestures, pump_mode);
    for (size_t i = 0; i < trace->count; i++) {
        hw_gestures_feed(&gestures, trace->samples[i]);
        for (hw_gesture made; hw_gestures_next(&gestures, trace->samples[i].time, &made);) {
            printf("%.*f,%s,", DECIMALS, trace->origin + made.time, hw_gesture_name(made.kind));
            if (made.value != 0) {
                printf("%.3g", made.value);
            }
            putchar('\n');
        }
    }
}

static int replay(const cli_arguments *arguments) {
    int model = MODEL_LAPTOP;
    hw_replay_options options = hw_default_replay_options();
    if (!cli_choice(arguments, "model", &model) ||
        !cli_number(arguments, "fps", 1, 1000, &options.fps) ||
        !cli_number(arguments, "capture-delay", 0, 10, &options.capture_delay)) {
        return STATUS_USAGE;
    }
    bool pump_mode = cli_text(arguments, "pump-mode");
    if (pump_mode && model != MODEL_GESTURES) {
        return cli_misuse(arguments->command, "--pump-mode needs --model gestures");
    }
    if (cli_text(arguments, "capture-delay") && model != MODEL_LAPTOP && model != MODEL_GESTURES) {
        return cli_misuse(arguments->command,
                          "--capture-delay is for a laptop; a phone captures nothing");
    }

    hw_error error;
    settings loaded;
    hw_trace trace;
    if (!settings_load(cli_text(arguments, "config"), &loaded, &error) ||
        !hw_trace_load(arguments->operands[0], &trace, &error)) {
        return cli_failure(&error);
    }
    if (model == MODEL_GESTURES) {
        print_gestures(&trace, &loaded.tuning, pump_mode);
    } else {
        print_frames(&trace, &loaded.tuning, model, options);
    }
    hw_trace_free(&trace);
    return STATUS_DONE;
}

const cli_command replay_command = {
    .name = "replay",
    .operands = "FILE|-",
    .summary = "Print what a recorded trace makes the effect do",
    .details = "A trace is CSV with the columns t (seconds), angle (degrees) and, optionally,\n"
               "event and gyro (rad/s). In place of angle it may have lid_x, lid_y, lid_z and\n"
               "base_x, base_y, base_z (m/s^2). The result is t,state,angle,tilt,progress for\n"
               "each frame. inner and cover are a foldable's panels. splash prints the water's\n"
               "front as tilt and its level as progress. gestures prints t,gesture,value.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"model", PICTURE_MODELS "|gestures", "laptop by default"},
                {"fps", "N", "Frames a second; 60 by default"},
                {"capture-delay", "SECONDS", "From arming to the first picture; 0.05 by default"},
                {"pump-mode", NULL, "Start the gestures in pump mode"},
                CONFIG_OPTION},
    .run = replay,
};
