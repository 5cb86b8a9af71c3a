/* A canvas tells a test or a benchmark nothing, so the game says what it has drawn. */
#include "screens/registry.h"
#include "window/web_page.h"

#include <jansson.h>
#include <stdlib.h>

static json_t *pack_rect(ui_rect rect, double scale) {
    return json_pack("[ffff]", rect.x * scale, rect.y * scale, rect.width * scale,
                     rect.height * scale);
}

const char *page_look(const char *id) {
    static const char *const views[] = {"title", "cockpit", "map", "outer", "ending"};
    static const char *const hinges[] = {"none", "laptop", "phone", "unproven", "detents", "tilt"};
    static char *text;
    const screens *deck = page_screens();
    const layout *at = &deck->at;
    json_t *look =
        json_pack("{ss sb ss sb ss ss sf sb sb so so so so}", "view", views[deck->view], "paused",
                  screens_are_paused(deck), "message", deck->pages.message.message, "saving",
                  session_save_state(deck->play, NULL) == SAVING_ON, "callsign",
                  deck->state->progress.callsign, "hinge", hinges[deck->hinge], "angle",
                  deck->lid.angle, "sensorLeads", !deck->lid.on_screen, "moving",
                  deck->lid.performing, "safe", pack_rect(at->safe, at->screen.scale), "crease",
                  at->folds ? pack_rect(at->crease, at->screen.scale) : json_null(), "probe",
                  pack_rect(layout_probe(at), at->screen.scale), "widget",
                  pack_rect(ui_find(deck->ui, id), 1));
    json_object_set_new(look, "registryIsLive",
                        json_boolean(registry_status_of(deck->play).link == REGISTRY_LIVE));
    free(text);
    text = json_dumps(look, JSON_COMPACT);
    json_decref(look);
    return text;
}
