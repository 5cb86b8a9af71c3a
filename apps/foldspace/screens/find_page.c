/* Finding a system by its name, a planet's, or what kind of thing it is. */
#include "screens/pages.h"

#define GAP 6.0F
#define ROW_HEIGHT 50.0F

static void look_for(screens *deck, const char *query) {
    map_atlas *atlas = &deck->atlas;
    if (deck->pages.fresh || SDL_strcmp(query, atlas->query) != 0) {
        SDL_strlcpy(atlas->query, query, sizeof atlas->query);
        universe_search(deck->state->universe, query, &atlas->found);
        deck->pages.leaf = 0;
    }
}

static void draw_family(screens *deck, ui_rect strip, const universe_system *system) {
    const universe_body *bodies = &deck->state->universe->bodies[system->first_body];
    ui_point at = ui_within(strip, 0, 0.5F);
    for (int i = 1; i < system->body_count && at.x + 14 < strip.x + strip.width; i++) {
        float radius = 0.7F * body_dot_radius(&bodies[i]);
        at.x += radius;
        ui_disc(deck->ui->canvas, at, radius, body_colour(&bodies[i]));
        at.x += radius + 4;
    }
}

static bool draw_hit(screens *deck, ui_rect row, search_hit hit, bool is_first) {
    const universe *all = deck->state->universe;
    const universe_system *system = &all->systems[hit.system];
    const universe_body *star = &all->bodies[system->first_body];
    bool activated = blank_button(deck, words_of("found %s", system->id).text, row,
                                  is_first ? LOOK_CHOSEN : LOOK_PLAIN);
    ui_rect box = ui_inset(row, 10, 6);
    ui_point orb = ui_within(ui_cut_left(&box, 30), 0.35F, 0.5F);
    ui_glow(deck->ui->canvas, ui_around(orb, 30, 30), ui_light(body_colour(star), 0.5F));
    ui_disc(deck->ui->canvas, orb, 5, body_colour(star));

    ui_rect side = ui_cut_right(&box, 84), cost = ui_cut_top(&side, side.height / 2);
    ui_type small = type_of(deck, TYPE_SMALL, MUTED, UI_LEFT);
    draw_passage(deck, cost, hit.system, small.size);
    fit_label(deck, side, type_of(deck, TYPE_SMALL, MUTED, UI_RIGHT),
              distance_to(deck, hit.system).text);

    ui_rect heading = ui_cut_top(&box, box.height / 2);
    ui_type name = type_of(deck, TYPE_BODY, PAPER, UI_LEFT);
    name.font = UI_SANS_BOLD;
    float width = fminf(ui_text_width(deck->ui->canvas, name, system->name) + 1, heading.width);
    fit_label(deck, ui_cut_left(&heading, width), name, system->name);
    ui_cut_left(&heading, 10);
    draw_family(deck, heading, system);

    const universe_body *match = hit.body == NOWHERE ? star : &all->bodies[hit.body];
    words detail = match == star ? words_of("%s", star->classification)
                                 : words_of("%s · %s", match->name, match->classification);
    bool fits = ui_text_width(deck->ui->canvas, small, detail.text) < 1.2F * box.width;
    fit_label(deck, box, small, fits || match == star ? detail.text : match->name);
    return activated;
}

static void draw_topics(screens *deck, ui_rect strip) {
    static const char *const topics[] = {"temperate", "lava", "hot Jupiter", "pulsar"};
    for (int i = 0; i < 4; i++) {
        bool chosen = SDL_strcmp(page_text(deck), topics[i]) == 0;
        if (button(deck, topics[i], layout_cell(strip, 4, 1, i, GAP), in_capitals(topics[i]).text,
                   "", chosen ? LOOK_CHOSEN : LOOK_QUIET)) {
            SDL_strlcpy(page_text(deck), chosen ? "" : topics[i], page_text_room(deck));
        }
    }
}

static words heading_of(const search_result *found) {
    return found->total == 0 ? words_of("No system")
                             : words_of("%s system%s", with_commas(found->total).text,
                                        found->total == 1 ? "" : "s");
}

/* The field is at the top, where a keyboard on the screen leaves it and the best hits in view. */
void draw_find_page(screens *deck) {
    const search_result *found = &deck->atlas.found;
    look_for(deck, page_text(deck));
    ui_rect card = sheet_place(deck, 860, 620);
    bool suggests = deck->atlas.star_count > 0 && card.height > 420;
    float left = card.height - sheet_chrome(deck) - (suggests ? 2.0F : 1.0F) * (46 + GAP);
    int columns = card.width > 700 ? 2 : 1;
    int rows = SDL_max((int)((left + GAP) / (ROW_HEIGHT * deck->at.text + GAP)), 1);
    int room_for = rows * columns;
    ui_rect box = sheet_card(deck, card, heading_of(found).text,
                             SDL_max((found->count + room_for - 1) / room_for, 1));
    bool entered = page_field(deck, ui_cut_top(&box, 46), "A star, a planet or a kind");
    ui_cut_top(&box, GAP);
    if (suggests) {
        draw_topics(deck, ui_cut_top(&box, 46));
        ui_cut_top(&box, GAP);
    }
    int first = deck->pages.leaf * room_for;
    int chosen = entered && first < found->count ? found->hits[first].system : NOWHERE;
    for (int i = 0; i < room_for && first + i < found->count; i++) {
        ui_rect row = layout_cell(box, columns, rows, i % rows * columns + i / rows, GAP);
        if (draw_hit(deck, row, found->hits[first + i], i == 0)) {
            chosen = found->hits[first + i].system;
        }
    }
    if (found->count == 0) {
        fit_paragraph(deck, ui_inset(box, 4, 8), type_of(deck, TYPE_BODY, MUTED, UI_LEFT),
                      deck->atlas.star_count > 0
                          ? "The archive shortens names: try 55 Cnc, eps Ind or HD 189733."
                          : "Thousands more can be imported from the NASA Exoplanet Archive.");
    }
    if (chosen != NOWHERE) {
        close_pages(deck);
        map_pick(deck, chosen);
    }
}
