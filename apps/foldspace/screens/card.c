/* The card in the windshield: the present body's figures, or the instruments of what is under way.
 */
#include "screens/style.h"

#include "computer/computer.h"

enum {
    MOST_ROWS = 5,
    MOST_METERS = 2,
    LONGEST_BESIDE_KICKER = 18 /* bytes of a title */
};

typedef struct {
    const char *label;
    words value;
    ui_color tint;
} card_row;

typedef struct {
    const char *label;
    double share;
    double mark_from, mark_to; /* a stretch that matters */
    ui_color tint, mark_tint;
} card_meter;

typedef struct {
    words kicker, title;
    ui_color tint;
    card_row rows[MOST_ROWS];
    card_meter meters[MOST_METERS];
    int row_count, meter_count;
} card;

static void add_row(card *shown, const char *label, words value, ui_color tint) {
    if (value.text[0]) {
        shown->rows[shown->row_count++] = (card_row){label, value, tint};
    }
}

static card body_card(const screens *deck, int index) {
    static const char *const labels[FIGURES] = {"YEAR", NULL, "MASS", "RADIUS", "HEAT"};
    const universe_body *body = &deck->state->universe->bodies[index];
    card shown = {.title = words_of("%s", body->name), .tint = CYAN};
    shown.kicker = in_capitals(words_of("%s%s%s", body->classification, body->status ? " · " : "",
                                        body->status ? body->status : "")
                                   .text);
    if (!deck->at.wide) {
        return shown;
    }
    for (body_figure figure = 0; figure < FIGURES; figure++) {
        bool applies = figure != FIGURE_PERIOD || body->kind == BODY_PLANET;
        if (!labels[figure]) {
            continue;
        }
        if (body->figures[figure] > 0) {
            add_row(&shown, labels[figure], words_of("%s", computer_figure(body, figure).text),
                    PAPER);
        } else if (applies && index >= deck->state->universe->own_bodies) {
            add_row(&shown, labels[figure], words_of("unknown"), MUTED);
        }
    }
    if (game_marked(deck->state, index, MARK_CLAIMED)) {
        add_row(&shown, "BEACON", words_of("yours"), GREEN);
    } else if (universe_is_world(body)) {
        add_row(&shown, "BEACON",
                words_of("+%.0f energy%s", body->yield, body->find.id ? ", and a find" : ""),
                AMBER);
    }
    return shown;
}

static card dive_card(const screens *deck) {
    const game_readout *readout = &deck->readout;
    card shown = {words_of("STAR DIVE"), words_of("%s", readout->dive.layer), AMBER,
                  .row_count = 0};
    bool modelled = deck->state->progress.body >= deck->state->universe->own_bodies;
    double left = floor(readout->dive.hull_after_climb);
    add_row(
        &shown, "HEAT",
        words_of("%s%s K", modelled ? "about " : "", with_commas(readout->dive.temperature_k).text),
        PAPER);
    add_row(&shown, "HULL ON EXIT", words_of("%.0f", left), left < 25 ? RED : PAPER);
    add_row(&shown, "SKIM", words_of("+%.1f a second", readout->dive.energy_per_second),
            readout->dive.energy_per_second > 0 ? AMBER : MUTED);
    shown.meters[shown.meter_count++] =
        readout->dive.sample_waiting
            ? (card_meter){"TO THE SAMPLE", readout->dive.depth, SAMPLE_DEPTH, 1, AMBER, GREEN}
            : (card_meter){"DEPTH", readout->dive.depth, SKIM_FROM_DEPTH, SKIM_TO_DEPTH, AMBER,
                           GREEN};
    return shown;
}

static card slingshot_card(const screens *deck) {
    const game_readout *readout = &deck->readout;
    bool inside = readout->slingshot.danger > 0, full = readout->slingshot.gauge >= 1;
    card shown = {words_of(inside ? "TOO LOW: CLIMB" : "SLINGSHOT"),
                  words_of("Orbit %.1f rs", readout->slingshot.radius_rs), inside ? RED : CYAN,
                  .row_count = 0};
    add_row(&shown, "TIME DILATION", words_of("×%.2f", readout->slingshot.dilation), PAPER);
    add_row(&shown, "EARTH'S CLOCK", words_of("+%.1f years", deck->state->progress.earth_years),
            PAPER);
    shown.meters[shown.meter_count++] =
        (card_meter){"DEPTH",
                     readout->slingshot.depth,
                     (TOP_RS - PHOTON_SPHERE_RS) / (TOP_RS - BOTTOM_RS),
                     1,
                     shown.tint,
                     RED};
    shown.meters[shown.meter_count++] =
        (card_meter){"ESCAPE", readout->slingshot.gauge, .tint = full ? GREEN : AMBER};
    return shown;
}

static card lance_card(const screens *deck) {
    const game_readout *readout = &deck->readout;
    card shown = {words_of("NOVA LANCE"), words_of(readout->lance.ready ? "Ready" : "Charging"),
                  PINK, .row_count = 0};
    if (deck->state->phase == PHASE_WEAPON_FIRING) {
        shown.title = words_of("Firing");
    }
    add_row(&shown, "TARGET", words_of("%s", game_body(deck->state)->name), PAPER);
    if (game_body(deck->state)->yield > 0) {
        add_row(&shown, "YIELD",
                words_of("+%.0f energy", game_body(deck->state)->yield * LANCE_YIELD), AMBER);
    }
    shown.meters[shown.meter_count++] =
        (card_meter){"CHARGE", readout->lance.charge, LANCE_LEAST_CHARGE, 1, PINK, PAPER};
    return shown;
}

static card transit_card(const screens *deck) {
    const universe *all = deck->state->universe;
    const game_readout *readout = &deck->readout;
    ui_color tint = readout->transit.collapsing ? RED : CYAN;
    card shown = {words_of(readout->transit.collapsing ? "COLLAPSING" : "IN TRANSIT"),
                  words_of("%s", all->systems[all->bodies[readout->destination].system].name), tint,
                  .row_count = 0};
    add_row(&shown, "LIGHT YEARS", in_light_years(readout->transit.light_years), PAPER);
    add_row(&shown, "STABILITY", words_of("%.0f%%", 100 * readout->transit.stability), tint);
    shown.meters[shown.meter_count++] = (card_meter){
        "COURSE", readout->transit.light_years / readout->transit.total_light_years, .tint = tint};
    return shown;
}

static card choose_card(const screens *deck) {
    int pumps = deck->readout.pumps;
    switch (deck->state->phase) {
    case PHASE_HOPPING:
        return body_card(deck, deck->readout.destination);
    case PHASE_SUN_DIVE:
        return dive_card(deck);
    case PHASE_BLACK_HOLE:
        return slingshot_card(deck);
    case PHASE_WEAPON_CHARGING:
    case PHASE_WEAPON_FIRING:
        return lance_card(deck);
    case PHASE_WARPING:
    case PHASE_JUMP:
        return transit_card(deck);
    case PHASE_FOLD_CORE:
        return (card){words_of("FOLD CORE"), words_of("%d of %d pumps", pumps, PUMPS_NEEDED), CYAN,
                      .meters = {{"PRESSURE", (double)pumps / PUMPS_NEEDED, .tint = CYAN}},
                      .meter_count = 1};
    default:
        return body_card(deck, deck->state->progress.body);
    }
}

static void draw_card_meter(screens *deck, ui_rect box, const card_meter *meter) {
    ui_type caption = type_of(deck, TYPE_CAPTION, MUTED, UI_LEFT);
    float label = fmaxf(ui_text_width(deck->ui->canvas, caption, meter->label) + 10, 60);
    fit_label(deck, ui_cut_left(&box, fminf(label, box.width * 0.6F)), caption, meter->label);
    ui_rect bar = ui_around(ui_centre(box), box.width, 6);
    draw_meter(deck, bar, (float)meter->share, meter->tint);
    ui_rect mark = {bar.x + bar.width * (float)meter->mark_from, bar.y + 8,
                    bar.width * (float)(meter->mark_to - meter->mark_from), 3};
    ui_box(deck->ui->canvas, ui_snap(deck->ui->canvas, mark), 0, meter->mark_tint);
}

static void draw_tall(screens *deck, ui_rect *column, const card *shown) {
    float padding = panel_padding(deck);
    float lines = 2.5F + (float)(shown->row_count + shown->meter_count);
    float line = fminf(22 * deck->at.text, (column->height - 2 * padding) / lines);
    ui_rect panel = ui_cut_bottom(column, lines * line + 2 * padding);
    draw_glass(deck, panel);
    ui_rect box = ui_inset(panel, padding, padding);
    fit_label(deck, ui_cut_top(&box, line * 0.7F),
              type_of(deck, TYPE_CAPTION, shown->tint, UI_LEFT), shown->kicker.text);
    fit_label(deck, ui_cut_top(&box, line * 1.8F), type_of(deck, TYPE_TITLE, PAPER, UI_LEFT),
              shown->title.text);
    for (const card_row *row = shown->rows; row < shown->rows + shown->row_count; row++) {
        ui_rect strip = ui_cut_top(&box, line);
        ui_cut_left(&strip, 6 + ui_text(deck->ui->canvas, ui_within(strip, 0, 0.5F),
                                        type_of(deck, TYPE_CAPTION, MUTED, UI_LEFT), row->label));
        fit_label(deck, strip, type_of(deck, TYPE_SMALL, row->tint, UI_RIGHT), row->value.text);
    }
    for (int i = 0; i < shown->meter_count; i++) {
        draw_card_meter(deck, ui_cut_top(&box, line), &shown->meters[i]);
    }
}

static void draw_flat(screens *deck, ui_rect *column, const card *shown) {
    float line = 16 * fminf(deck->at.text, 1.2F);
    bool is_long = SDL_strlen(shown->title.text) > LONGEST_BESIDE_KICKER;
    float lines =
        (is_long ? 2.5F : 1.5F) + (shown->row_count ? 2.0F : 0) + (shown->meter_count ? 1.2F : 0);
    ui_rect panel = ui_cut_top(column, lines * line + 12);
    draw_glass(deck, panel);
    ui_rect box = ui_inset(panel, 12, 6), heading = ui_cut_top(&box, line * 1.5F);
    ui_type title = type_of(deck, TYPE_TITLE, PAPER, UI_LEFT);
    float width = ui_text_width(deck->ui->canvas, title, shown->title.text);
    ui_type kicker = type_of(deck, TYPE_CAPTION, shown->tint, UI_RIGHT);
    if (is_long) {
        kicker.align = UI_LEFT;
        fit_label(deck, heading, title, shown->title.text);
        heading = ui_cut_top(&box, line);
    } else {
        fit_label(deck, ui_cut_left(&heading, fminf(width, heading.width * 0.45F)), title,
                  shown->title.text);
        ui_cut_left(&heading, 8);
    }
    fit_label(deck, heading, kicker, shown->kicker.text);
    ui_rect rows = ui_cut_top(&box, shown->row_count ? 2 * line : 0);
    for (int i = 0; i < shown->row_count; i++) {
        ui_rect cell = layout_cell(rows, shown->row_count, 1, i, 6);
        fit_label(deck, ui_cut_top(&cell, line), type_of(deck, TYPE_CAPTION, MUTED, UI_LEFT),
                  shown->rows[i].label);
        fit_label(deck, cell, type_of(deck, TYPE_BODY, shown->rows[i].tint, UI_LEFT),
                  shown->rows[i].value.text);
    }
    for (int i = 0; i < shown->meter_count; i++) {
        draw_card_meter(deck, layout_cell(box, shown->meter_count, 1, i, 12), &shown->meters[i]);
    }
    ui_cut_top(column, deck->at.gap);
}

void draw_card(screens *deck, ui_rect *column) {
    card shown = choose_card(deck);
    (deck->at.wide ? draw_tall : draw_flat)(deck, column, &shown);
}
