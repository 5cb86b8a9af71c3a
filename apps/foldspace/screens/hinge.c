/* What gives the angles, and how the game speaks of it. */
#include "screens/pages.h"

/* From just past upright to lying flat, so that the usual way of holding a phone is the cockpit. */
static const hw_range tilt_range = {75, 175};

void apply_hinge_range(screens *deck) {
    if (!deck->options.script) {
        session_set_range(deck->play, deck->hinge == HINGE_TILT    ? tilt_range
                                      : deck->hinge == HINGE_PHONE ? (hw_range){0, 180}
                                                                   : deck->chosen.lid);
    }
}

void screens_set_hinge(screens *deck, hinge_kind hinge) {
    if (hinge == deck->hinge) {
        return;
    }
    deck->hinge = hinge;
    deck->sensed_angle = NAN;
    deck->sample_missed = false;
    session_forget_sensor(deck->play);
    apply_hinge_range(deck);
    deck->pages.message.message[0] = '\0';
    if (hinge == HINGE_DETENTS && top_page(deck) != PAGE_TITLE) {
        screens_tell(deck, "This phone's hinge reports only shut, half open and flat. "
                           "The menu offers tilting instead.");
    }
}

const char *hinge_sentence(const screens *deck) {
    static const char *const sentences[] = {
        [HINGE_NONE] = "No hinge sensor: play with the lid on screen",
        [HINGE_LAPTOP] = "Playing with this device's hinge",
        [HINGE_PHONE] = "Playing with this phone's hinge",
        [HINGE_UNPROVEN] = "Fold the phone a little to see whether its hinge can play",
        [HINGE_DETENTS] = "This phone's hinge reports only shut, half open and flat",
        [HINGE_TILT] = "Tip the phone towards you to shut the lid; lay it flat for the map"};
    return sentences[deck->hinge];
}

const char *hinge_offer_label(const screens *deck) {
    return deck->host.offered == HINGE_TILT ? "Tilt the phone as a lid" : "Use this MacBook's lid";
}
