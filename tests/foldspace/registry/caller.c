#include "caller.h"

#include "support/eventually.h"

struct caller caller;

const services_config *registry_at(const char *url) {
    static services_config config = {.supabase_key = TEST_KEY};
    snprintf(config.supabase_url, sizeof config.supabase_url, "%s", url);
    return &config;
}

void caller_open(const char *url, const char *save_path) {
    session_options options = {.universe = cosmos(),
                               .save_path = save_path,
                               .demo = DEMO_NONE,
                               .saves_at_once = true,
                               .online = registry_at(url)};
    caller = (struct caller){.sitting.play = session_open(&options, NULL)};
    assert_non_null(caller.sitting.play);
}

void caller_close(void) {
    session_close(caller.sitting.play);
}

void caller_wait(double seconds) {
    void *link = services_part(session_services(caller.sitting.play), &registry_service);
    caller.now += seconds;
    eventually_every(100, registry_service.pump(link, caller.now) == SERVICE_IDLE);
}

void caller_claim(const char *body) {
    press_and_wait(&caller.sitting, VERB_HOP, body_at(body), 1.2);
    session_press(caller.sitting.play, VERB_BEACON, NOWHERE);
}

registry_page caller_events(long long before) {
    registry_events(caller.sitting.play, before);
    caller_wait(0);
    return registry_events(caller.sitting.play, before);
}

int caller_count(deed_stage stage) {
    return journal_count(session_deeds(caller.sitting.play), stage, stage);
}
