/* The present system in a row: where the ship is, what is claimed or gone, and where to hop. */
#include "screens/style.h"

#include <string.h>

/* A dead star of unknown heat is taken to be hot. */
static ui_color star_tint(double kelvin) {
    if (kelvin > 7000 || kelvin == 0) {
        return ui_rgb(0xCFE2FF);
    }
    return ui_rgb(kelvin > 5300 ? 0xFFE29A : kelvin > 3900 ? 0xFFB877 : 0xFF8F66);
}

ui_color body_colour(const universe_body *body) {
    double kelvin = body->figures[FIGURE_TEMPERATURE], radius = body->figures[FIGURE_RADIUS];
    if (body->kind == BODY_BLACK_HOLE || body->kind == BODY_GALAXY) {
        return ui_rgb(body->kind == BODY_GALAXY ? 0xC9C2FF : 0xFF9F4D);
    }
    if (kelvin == 0 && (body->kind == BODY_STAR || body->kind == BODY_PLANET)) {
        return ui_rgb(0xB4BCC6);
    }
    if (body->kind != BODY_PLANET) {
        return star_tint(kelvin);
    }
    if (kelvin > 1000) {
        return ui_rgb(0xF2764E);
    }
    if (radius > 2.5) {
        return ui_rgb(radius > 6 ? 0xDDB98A : 0x74B4F0);
    }
    if (kelvin > 320) {
        return ui_rgb(kelvin > 600 ? 0xEBDDB0 : 0xA9A29B);
    }
    return ui_rgb(kelvin > 235 ? 0x58A6E8 : 0xD08A64);
}

float body_dot_radius(const universe_body *body) {
    float earths = fmaxf((float)body->figures[FIGURE_RADIUS], 0.1F);
    return universe_is_world(body) || body->kind == BODY_NEUTRON_STAR
               ? ui_clamp(4.5F + 1.3F * logf(earths), 3, 8)
               : 9;
}

/* "TRAPPIST-1 e" is "e" among its sisters. */
static const char *short_name(const universe_body *body) {
    const char *space = strrchr(body->name, ' ');
    return body->kind == BODY_PLANET && space && strlen(space) == 2 ? space + 1 : body->name;
}

static void draw_orb(screens *deck, ui_point at, int index, bool here, bool advised) {
    ui_canvas *canvas = deck->ui->canvas;
    const universe_body *body = &deck->state->universe->bodies[index];
    float radius = body_dot_radius(body);
    if (game_marked(deck->state, index, MARK_DESTROYED)) {
        ui_line(canvas, ui_polar(at, 5, 45), ui_polar(at, 5, 225), 1.5F, PINK);
        ui_line(canvas, ui_polar(at, 5, 135), ui_polar(at, 5, 315), 1.5F, PINK);
        return;
    }
    ui_disc(canvas, at, radius, body_colour(body));
    if (body->kind == BODY_BLACK_HOLE) {
        ui_disc(canvas, at, radius - 2, UI_BLACK);
    }
    if (here || advised) {
        ui_circle(canvas, at, 12.5F, 1.5F,
                  here ? CYAN : ui_alpha(AMBER, 0.5F + 0.5F * pulse(deck)));
    }
    if (game_marked(deck->state, index, MARK_CLAIMED)) {
        ui_point pole = {at.x, at.y - radius};
        ui_point flag[] = {{pole.x - 0.6F, pole.y},
                           {pole.x - 0.6F, pole.y - 9},
                           {pole.x + 7, pole.y - 6.5F},
                           {pole.x + 0.8F, pole.y - 4},
                           {pole.x + 0.8F, pole.y}};
        ui_polygon(canvas, flag, 5, GREEN);
    }
}

static void draw_body(screens *deck, ui_rect cell, int index, bool here) {
    const universe_body *body = &deck->state->universe->bodies[index];
    const game_objective *objective = &deck->objective;
    bool advised = objective->kind == STEP_COMMAND && objective->command.kind == COMMAND_HOP &&
                   objective->command.index == index;
    ui_response response = ui_interact(deck->ui, body->id, cell, UI_FOCUSABLE);
    if (response.emphasis > 0) {
        draw_shape(deck, cell, ui_alpha(CYAN, 0.12F * response.emphasis),
                   response.focused ? PAPER : UI_CLEAR);
    }
    ui_rect name = ui_inset(ui_cut_bottom(&cell, deck->at.wide ? 22 : 15), -1.5F, 0);
    draw_orb(deck, ui_within(cell, 0.5F, 0.55F), index, here, advised);
    ui_type type = type_of(deck, TYPE_SMALL, here ? CYAN : advised ? AMBER : MUTED, UI_CENTRE);
    type.size = deck->at.wide ? ui_clamp(floorf(deck->at.bodies.width / 45), 9, 11) : 9;
    const char *text = short_name(body);
    if (body->kind != BODY_PLANET && index >= deck->state->universe->own_bodies &&
        ui_text_width(deck->ui->canvas, type, text) > name.width) {
        text = "Star"; /* the start of a catalogue number would say nothing */
    }
    /* A long name is cut to its first word, or its first letters. */
    words shown = words_of("%s", text);
    for (size_t end = strlen(shown.text);
         end > 1 && ui_text_width(deck->ui->canvas, type, shown.text) > name.width;) {
        const char *space = strrchr(shown.text, ' ');
        const char *last = shown.text + end;
        SDL_StepBackUTF8(shown.text, &last);
        end = (size_t)((space ? space : last) - shown.text);
        shown.text[end] = '\0';
    }
    ui_label(deck->ui->canvas, name, type, shown.text);
    if (response.activated) {
        session_press(deck->play, VERB_HOP, index);
    }
}

void draw_bodies(screens *deck) {
    const game *state = deck->state;
    const universe_system *system = &state->universe->systems[game_system(state)];
    ui_rect row = deck->at.bodies;
    int here = state->phase == PHASE_HOPPING ? deck->readout.destination : state->progress.body;
    int count = SDL_min(system->body_count, (int)(row.width / LEAST_CONTROL_WIDTH + 0.01F));
    int first = SDL_clamp(here - count / 2, system->first_body,
                          system->first_body + system->body_count - count);
    row = ui_around(ui_centre(row), fminf(row.width, 104 * (float)count), row.height);
    float cell = row.width / (float)count;
    float level = row.y + (row.height - (deck->at.wide ? 22.0F : 15.0F)) * 0.55F;
    for (int i = 0; i < count; i++) {
        if (i > 0) {
            ui_rect link = ui_around((ui_point){row.x + cell * (float)i, level}, cell - 32, 1);
            ui_box(deck->ui->canvas, ui_snap(deck->ui->canvas, link), 0, RULE);
        }
        draw_body(deck, layout_cell(row, count, 1, i, 0), first + i, first + i == here);
    }
}
