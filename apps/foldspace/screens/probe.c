/* The one thing that crosses the crease: dragged into the hologram, it plants a beacon. */
#include "screens/style.h"

#define REACH 1.15F /* of the hologram's radius */

void draw_probe_shape(screens *deck, ui_point at, float size, float heading, ui_color tint) {
    ui_point nose = ui_polar(at, size * 1.25F, heading),
             tail = ui_polar(at, -size * 0.45F, heading);
    ui_point left[] = {nose, tail, ui_polar(at, size * 1.2F, heading - 140)};
    ui_point right[] = {nose, tail, ui_polar(at, size * 1.2F, heading + 140)};
    ui_polygon(deck->ui->canvas, right, 3, ui_mix(tint, INK, 0.3F));
    ui_polygon(deck->ui->canvas, left, 3, tint);
}

static bool is_in_hologram(const screens *deck, ui_point point) {
    return ui_distance(deck->subject, point) < deck->subject_radius * REACH;
}

static void draw_in_flight(screens *deck, ui_point dock, ui_point at) {
    ui_canvas *canvas = deck->ui->canvas;
    bool arrived = is_in_hologram(deck, at);
    ui_color tint = arrived ? GREEN : AMBER;
    float turn = reduces_motion(deck) ? 0 : (float)fmod(deck->scene.time * 30, 90);
    for (int quarter = 0; quarter < 4; quarter++) {
        float from = turn + 90 * (float)quarter;
        ui_arc(canvas, deck->subject, deck->subject_radius * 1.06F, from, from + 55, 2, tint);
    }
    ui_dashes(canvas, dock, at, 1.5F, 12, ui_alpha(tint, 0.7F));
    ui_glow(canvas, ui_around(at, 80, 80), ui_light(tint, 0.5F));
    draw_probe_shape(deck, at, 15, atan2f(at.y - dock.y - 1, at.x - dock.x) / UI_DEGREE, tint);
}

void draw_probe(screens *deck) {
    ui_rect bay = layout_probe(&deck->at);
    ui_response response = ui_interact(deck->ui, "probe", bay, 0);
    bool usable = !session_why_not(deck->play, VERB_BEACON, NOWHERE);
    bool wanted = usable && lit_verb(deck) == VERB_BEACON;
    ui_color tint = wanted ? AMBER : usable ? GREEN : ui_mix(RULE, MUTED, 0.25F);

    fit_label(deck, ui_cut_bottom(&bay, 18),
              type_of(deck, TYPE_CAPTION, usable ? tint : MUTED, UI_CENTRE), "PROBE");
    ui_point dock = ui_centre(bay);
    float radius = fminf(bay.width, bay.height) / 2 - 3;
    ui_circle(deck->ui->canvas, dock, radius, 1.5F,
              ui_alpha(tint, 0.55F + 0.45F * response.emphasis));
    if (response.held && usable) {
        draw_in_flight(deck, dock, response.point);
    } else {
        float lift = wanted ? 5 * pulse(deck) : 0;
        draw_probe_shape(deck, (ui_point){dock.x, dock.y + 2 - lift}, radius * 0.45F, -90, tint);
    }

    bool let_go = (deck->probe_held || response.pressed) && !response.held;
    deck->probe_held = response.held;
    if (let_go && (!usable || is_in_hologram(deck, response.point))) {
        session_press(deck->play, VERB_BEACON, NOWHERE);
    } else if (let_go) {
        post_notice(deck, AMBER, "Drag the probe all the way into the world.");
    }
}
