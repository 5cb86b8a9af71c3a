#include "screens/layout.h"

typedef struct {
    float width, height;
} extent;

typedef enum {
    WIDE,
    UPRIGHT,
    SIDEWAYS,
    ARRANGEMENTS
} arrangement;

static const extent least_half = {340, 320};
static const extent least_whole[ARRANGEMENTS] = {{980, 560}, {340, 640}, {680, 320}};

static float zoom_to_fit(ui_rect room, extent least) {
    return fminf(room.width / least.width, room.height / least.height);
}

static ui_rect in_units(ui_rect pixels, float scale) {
    return (ui_rect){pixels.x / scale, pixels.y / scale, pixels.width / scale,
                     pixels.height / scale};
}

static bool is_upright_band(ui_rect crease) {
    return crease.height > crease.width;
}

static void split(ui_rect whole, ui_rect crease, ui_rect *before, ui_rect *after) {
    *after = whole;
    if (is_upright_band(crease)) {
        *before = ui_cut_left(after, crease.x - whole.x);
        ui_cut_left(after, crease.width);
    } else {
        *before = ui_cut_top(after, crease.y - whole.y);
        ui_cut_top(after, crease.height);
    }
}

/* The first that fits, or else the one that needs the least shrinking. */
static arrangement choose_arrangement(ui_rect safe, float scale) {
    arrangement best = WIDE;
    for (arrangement each = WIDE; each < ARRANGEMENTS; each++) {
        float most = zoom_to_fit(safe, least_whole[each]);
        if (most >= scale) {
            return each;
        }
        best = most > zoom_to_fit(safe, least_whole[best]) ? each : best;
    }
    return best;
}

static ui_rect invent_crease(const layout *at, arrangement chosen) {
    ui_rect safe = at->safe;
    if (chosen == SIDEWAYS) {
        float width = ui_clamp(safe.width * 0.43F, least_half.width, 400);
        return (ui_rect){safe.x + safe.width - width, 0, 0, at->page.height};
    }
    float height = chosen == WIDE ? 224 : ui_clamp(safe.height * 0.42F, least_half.height, 400);
    return (ui_rect){0, safe.y + safe.height - height, at->page.width, 0};
}

static void plan_wide_windshield(layout *at) {
    ui_rect room = ui_inset(at->windshield, 20, 20);
    float side = ui_clamp(room.width * 0.235F, 260, 320);
    at->objective = at->lesson = ui_cut_left(&room, side);
    at->card = ui_cut_right(&room, side);
    at->status = ui_cut_top(&at->card, 52);
    at->menu = ui_cut_right(&at->status, 52);
    ui_cut_right(&at->status, at->gap);
    ui_cut_top(&at->card, at->gap);
    at->stage = ui_inset(room, at->gap, 0);
}

static void plan_narrow_windshield(layout *at) {
    ui_rect room = ui_inset(at->windshield, 8, 8);
    at->status = ui_cut_top(&room, 44);
    at->menu = ui_cut_right(&at->status, 44);
    ui_cut_right(&at->status, at->gap);
    ui_cut_top(&room, at->gap);
    at->objective = ui_cut_top(&room, 54 * at->text);
    ui_cut_top(&room, at->gap);
    at->stage = at->card = at->lesson = room;
}

static void plan_wide_console(layout *at, ui_rect half) {
    ui_rect room =
        ui_around(ui_centre(half), fminf(half.width - 40, 1400), fminf(half.height - 32, 240));
    float side = at->objective.width;

    at->lid = ui_cut_left(&room, side);
    at->moves = ui_cut_bottom(&at->lid, 2 * LEAST_CONTROL_HEIGHT + at->gap / 2);
    ui_cut_bottom(&at->lid, at->gap / 2);
    at->voice = ui_cut_right(&room, side);
    at->desk = at->verbs = ui_inset(room, fmaxf(room.width * 0.04F, 16), 0);
    at->bodies = ui_cut_top(&at->verbs, 64);
    ui_cut_top(&at->verbs, 14);
}

static void plan_narrow_console(layout *at, ui_rect half) {
    ui_rect room = ui_around(ui_centre(half), fminf(half.width - 16, 560), half.height - 16);
    float roomy = ui_clamp(room.height / (310 * at->text), 1, 1.25F);

    at->moves = ui_cut_bottom(&room, 2 * LEAST_CONTROL_HEIGHT * fminf(roomy, 1.1F) + at->gap / 2);
    bool tall = room.height > 400;
    at->lid = tall ? ui_cut_bottom(&room, room.height * 0.3F)
                   : ui_cut_left(&at->moves, room.width * 0.4F);
    ui_cut_left(&at->moves, tall ? 0 : at->gap);
    ui_cut_bottom(&room, at->gap);
    at->desk = room;
    at->bodies = ui_cut_top(&room, 44 * roomy);
    ui_cut_top(&room, at->gap);
    at->verbs = ui_cut_top(&room, 84 * roomy + at->gap);
    ui_cut_top(&room, at->gap);
    at->voice = room;
}

static void plan_halves(layout *at) {
    ui_rect half, unused;
    split(at->safe, at->crease, &at->windshield, &half);
    split(at->page, at->crease, &unused, &at->plate);
    at->wide = !is_upright_band(at->crease) && half.width >= least_whole[WIDE].width - 0.5F;
    at->gap = at->wide ? 8 : 6;
    at->sheet = ui_inset(at->folds ? half : at->safe, 8, 8);
    (at->wide ? plan_wide_windshield : plan_narrow_windshield)(at);
    (at->wide ? plan_wide_console : plan_narrow_console)(at, half);

    bool upright = is_upright_band(at->crease);
    at->fold[0] = ui_within(at->crease, upright ? 0.5F : 0, upright ? 0 : 0.5F);
    at->fold[1] = ui_within(at->crease, upright ? 0.5F : 1, upright ? 1 : 0.5F);
    if (upright && !at->folds) {
        at->fold[0] = ui_within(at->windshield, 0, 0.95F);
        at->fold[1] = ui_within(at->windshield, 1, 0.95F);
    }
}

layout layout_plan(display_shape shape, float text_size) {
    ui_rect page = {0, 0, fmaxf((float)shape.screen.width, 1),
                    fmaxf((float)shape.screen.height, 1)};
    ui_rect safe = ui_intersect(shape.safe, page), before, after;
    safe = safe.width >= 1 && safe.height >= 1 ? safe : page;
    split(safe, shape.crease, &before, &after);
    float most = fminf(zoom_to_fit(before, least_half), zoom_to_fit(after, least_half));
    bool folds = most > 0.1F * shape.screen.scale;

    /* A large display shows the same things larger, not more space between them. */
    float longer = fmaxf(safe.width, safe.height), shorter = fminf(safe.width, safe.height);
    float natural = fmaxf(shape.screen.scale, fminf(longer / 1280, shorter / 720));
    arrangement chosen = choose_arrangement(safe, natural);
    most = folds ? most : zoom_to_fit(safe, least_whole[chosen]);
    float scale = fminf(natural * text_size, most);

    layout at = {.screen = {shape.screen.width, shape.screen.height, scale},
                 .text = fminf(natural * text_size / scale, text_size),
                 .folds = folds,
                 .page = in_units(page, scale),
                 .safe = in_units(safe, scale)};
    at.crease = folds ? in_units(shape.crease, scale) : invent_crease(&at, chosen);
    plan_halves(&at);
    return at;
}

layout layout_plan_glance(display_shape shape, float text_size) {
    layout at = layout_plan(shape, text_size);
    float most = zoom_to_fit(at.safe, least_half);
    float zoom = fmaxf(fminf(shape.screen.scale * text_size / at.screen.scale, most), 1);
    at = (layout){.screen = {at.screen.width, at.screen.height, at.screen.scale * zoom},
                  .text = fmaxf(at.text / zoom, 1),
                  .gap = at.gap,
                  .glance = true,
                  .page = in_units(at.page, zoom),
                  .safe = in_units(at.safe, zoom)};
    at.crease = at.plate = (ui_rect){0, at.page.height, at.page.width, 0};
    at.windshield = ui_inset(at.safe, 8, 8);
    at.moves = ui_cut_bottom(&at.windshield, 44);
    at.menu = ui_cut_right(&at.moves, 44);
    ui_cut_right(&at.moves, at.gap);
    at.stage = at.windshield;
    at.fold[0] = ui_within(at.windshield, 0, 1);
    at.fold[1] = ui_within(at.windshield, 1, 1);
    return at;
}

ui_rect layout_cell(ui_rect area, int columns, int rows, int index, float gap) {
    float across = (area.width + gap) / (float)columns, down = (area.height + gap) / (float)rows;
    int row = index / columns;
    return (ui_rect){area.x + across * (float)(index % columns), area.y + down * (float)row,
                     across - gap, down - gap};
}

ui_rect layout_probe(const layout *at) {
    return layout_cell(at->verbs, 5, 1, 2, at->gap);
}
