#include "play/headless.h"

#include <unistd.h>

#define STEP_SECONDS 0.1

static bool check_saving(const session *play, bool must_write, hw_error *error) {
    const char *why;
    save_state state = session_save_state(play, &why);
    bool fine = must_write ? state == SAVING_OFF || state == SAVING_ON : state != SAVING_UNREADABLE;
    return fine || hw_fail(error, "%s", why);
}

static bool play_through(script *lines, session *play, hw_error *error) {
    double start = session_time(play);
    script_status status = SCRIPT_PLAYING;
    while (status == SCRIPT_PLAYING) {
        status = script_play(lines, play, session_time(play) - start + STEP_SECONDS, error);
        services_wait(session_services(play), SERVICE_AWAITED);
    }
    services_wait(session_services(play), SERVICE_BUSY);
    return status == SCRIPT_ENDED;
}

bool headless_run(session_options options, headless_job job, hw_error *error) {
    bool plays = job.load || job.script;
    if (!plays && options.save_path && access(options.save_path, F_OK) != 0) {
        return hw_fail(error, "%s: there is no saved game to export", options.save_path);
    }
    options.listener = job.script ? script_print_event : NULL;
    options.context = stdout;
    options.saves_at_once = true;
    session *play = session_open(&options, error);
    bool done = play && check_saving(play, plays, error) &&
                (!job.load || session_load(play, job.load, error)) &&
                (!job.script || play_through(job.script, play, error)) &&
                (!job.export || session_export(play, job.export, error)) &&
                check_saving(play, plays, error);
    session_close(play);
    return done;
}
