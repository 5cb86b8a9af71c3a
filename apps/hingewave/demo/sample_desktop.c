#include "sample_desktop.h"

#include "ui/text.h"

static const ui_rect whole = {0, 0, SAMPLE_DESKTOP_WIDTH, SAMPLE_DESKTOP_HEIGHT};

/* From 0 to 1, the same on every run. */
static float scatter(uint32_t seed) {
    seed = (seed ^ seed >> 15) * 0x2C1B3C6DU + 0x9E3779B9U;
    seed = (seed ^ seed >> 13) * 0x297A2D39U;
    return (float)(seed >> 8) * 0x1p-24F;
}

static void draw_sky(ui_canvas *canvas) {
    static const uint32_t stops[] = {0x232A78, 0x4B3FA3, 0x9A55B0, 0xEE7596, 0xFFAE7A, 0xFFDFA6};
    for (int i = 0; i < 5; i++) {
        ui_rect band = {-2, 54 * (float)i - 4, whole.width + 4, 58};
        ui_box_gradient(canvas, band, 0, ui_rgb(stops[i]), ui_rgb(stops[i + 1]));
    }
    ui_box(canvas, (ui_rect){-2, 266, whole.width + 4, 140}, 0, ui_rgb(stops[5]));
    for (uint32_t star = 0; star < 70; star++) {
        float height = scatter(star * 3 + 1);
        ui_disc(canvas, (ui_point){scatter(star * 3) * whole.width, 24 + height * 110},
                0.35F + 0.5F * scatter(star * 3 + 2), ui_alpha(UI_WHITE, 0.9F * (1 - height)));
    }
    ui_point sun = {372, 208};
    ui_glow(canvas, ui_around(sun, 420, 300), ui_alpha(ui_rgb(0xFFD9A0), 0.6F));
    ui_disc(canvas, sun, 34, ui_rgb(0xFFF6DC));
}

/* Straight slopes between scattered heights, at ever finer scales. */
static float ridge_height(float x, uint32_t seed) {
    float height = 0;
    for (uint32_t octave = 0; octave < 4; octave++) {
        float fineness = powf(2.3F, (float)octave), at = (x + 200) / 95 * fineness;
        uint32_t cell = (uint32_t)at + 1000 * (seed * 4 + octave);
        float before = scatter(cell), after = scatter(cell + 1);
        height += (before + (after - before) * (at - floorf(at)) - 0.5F) / fineness;
    }
    return height;
}

static void draw_mountains(ui_canvas *canvas) {
    enum {
        POINTS = 162
    };
    static const struct {
        float level, roughness;
        uint32_t crest, mist;
    } ridges[] = {{232, 52, 0xE0809C, 0xFBB597},
                  {262, 58, 0xA85A9E, 0xE88C9C},
                  {296, 58, 0x67408F, 0xA9609F},
                  {332, 50, 0x372B70, 0x603E8A},
                  {372, 40, 0x1B1A4A, 0x1F1C50}};
    for (uint32_t i = 0; i < sizeof ridges / sizeof *ridges; i++) {
        float top = ridges[i].level - ridges[i].roughness, bottom = ridges[i].level + 75;
        ui_point outline[POINTS + 2] = {{whole.width + 2, bottom}, {-2, bottom}};
        for (int point = 0; point < POINTS; point++) {
            float x = (float)point * 4 - 2;
            outline[point + 2] =
                (ui_point){x, ridges[i].level - ridges[i].roughness * ridge_height(x, i + 3)};
        }
        ui_save(canvas);
        ui_gradient(canvas, (ui_point){0, top}, ui_rgb(ridges[i].crest), (ui_point){0, bottom},
                    ui_rgb(ridges[i].mist));
        ui_polygon(canvas, outline, POINTS + 2, UI_WHITE);
        ui_restore(canvas);
    }
}

static void draw_top_bar(ui_canvas *canvas) {
    ui_box(canvas, (ui_rect){-2, -2, whole.width + 4, 22}, 0, ui_alpha(ui_rgb(0x0C0E30), 0.45F));
    ui_type type = {.size = 9.5F, .color = UI_WHITE, .font = UI_SANS_BOLD};
    float x = 12 + ui_text(canvas, (ui_point){12, 10}, type, "Notes");
    type.font = UI_SANS;
    ui_text(canvas, (ui_point){x + 14, 10}, type, "File     Edit     View");
    type.align = UI_RIGHT;
    ui_text(canvas, (ui_point){628, 10}, type, "18:42");
    ui_border(canvas, (ui_rect){572, 6, 17, 8.5F}, 2.5F, 0.9F, UI_WHITE);
    ui_box(canvas, (ui_rect){574, 8, 10, 4.5F}, 1, UI_WHITE);
    for (int wave = 0; wave < 3; wave++) {
        ui_arc(canvas, (ui_point){557, 14.5F}, 1 + 3.4F * (float)wave, 228, 312, 1.3F, UI_WHITE);
    }
}

/* Returns the space for its content. */
static ui_rect draw_window(ui_canvas *canvas, ui_rect frame, ui_color paper, ui_color ink,
                           const char *title) {
    ui_shadow(canvas, (ui_rect){frame.x, frame.y + 7, frame.width, frame.height}, 9, 16,
              ui_alpha(ui_rgb(0x140A30), 0.45F));
    ui_box(canvas, frame, 9, paper);
    ui_border(canvas, frame, 9, 0.8F, ui_alpha(UI_WHITE, 0.18F));
    ui_rect bar = ui_cut_top(&frame, 24);
    ui_label(canvas, bar, (ui_type){.size = 9, .color = ui_alpha(ink, 0.7F), .align = UI_CENTRE},
             title);
    for (int dot = 0; dot < 3; dot++) {
        ui_disc(canvas, (ui_point){bar.x + 14 + 11 * (float)dot, bar.y + 12}, 3.2F,
                ui_alpha(ink, 0.22F));
    }
    ui_box(canvas, ui_cut_top(&frame, 0.8F), 0, ui_alpha(ink, 0.12F));
    return ui_inset(frame, 16, 12);
}

static void draw_notes(ui_canvas *canvas) {
    static const char *const items[] = {"Pack the tent", "Charge the lamp", "Print the map",
                                        "Close the laptop"};
    ui_color ink = ui_rgb(0x29233D), tick = ui_rgb(0xF2677F);
    ui_rect page = draw_window(canvas, (ui_rect){36, 52, 222, 206}, ui_rgb(0xFFFAF4), ink, "Notes");
    ui_label(canvas, ui_cut_top(&page, 26),
             (ui_type){.size = 19, .color = ink, .font = UI_SANS_BOLD}, "Into the hills");
    ui_paragraph(canvas, ui_cut_top(&page, 40),
                 (ui_type){.size = 10, .color = ui_alpha(ink, 0.68F)},
                 "Two nights by the lake, then over the pass before the snow comes.");
    for (int i = 0; i < 4; i++) {
        ui_rect row = ui_cut_top(&page, 23);
        ui_point at = ui_within(ui_cut_left(&row, 21), 0.32F, 0.5F);
        if (i < 3) {
            ui_point mark[] = {
                {at.x - 3, at.y}, {at.x - 0.8F, at.y + 2.3F}, {at.x + 3, at.y - 2.2F}};
            ui_disc(canvas, at, 6.5F, tick);
            ui_path(canvas, mark, 3, false, 1.4F, UI_WHITE);
        } else {
            ui_circle(canvas, at, 5.9F, 1.2F, tick);
        }
        ui_label(canvas, row,
                 (ui_type){.size = 11.5F, .color = ink, .font = i < 3 ? UI_SANS : UI_SANS_BOLD},
                 items[i]);
    }
}

static void draw_weather(ui_canvas *canvas) {
    static const char days[][2] = {"M", "T", "W", "T", "F", "S", "S"};
    static const float warmth[] = {0.45F, 0.6F, 0.38F, 0.55F, 0.78F, 1, 0.88F};
    ui_rect page = draw_window(canvas, (ui_rect){448, 84, 160, 160},
                               ui_alpha(ui_rgb(0x1B1842), 0.92F), UI_WHITE, "Weather");
    ui_rect now = ui_cut_top(&page, 34);
    ui_label(canvas, now, (ui_type){.size = 28, .color = UI_WHITE}, "17°");
    ui_point sun = ui_within(now, 0.88F, 0.5F);
    ui_disc(canvas, sun, 6.5F, ui_rgb(0xFFD27A));
    for (int ray = 0; ray < 360; ray += 45) {
        ui_line(canvas, ui_polar(sun, 10, (float)ray), ui_polar(sun, 12.5F, (float)ray), 1.6F,
                ui_rgb(0xFFD27A));
    }
    float pitch = page.width / 7;
    for (int day = 0; day < 7; day++) {
        ui_rect column = ui_cut_left(&page, pitch);
        ui_label(canvas, ui_cut_bottom(&column, 12),
                 (ui_type){.size = 8.5F, .color = ui_alpha(UI_WHITE, 0.7F), .align = UI_CENTRE},
                 days[day]);
        ui_cut_bottom(&column, 4);
        ui_color cool = ui_rgb(0x6FB8FF);
        ui_box_gradient(canvas, ui_inset(ui_cut_bottom(&column, 52 * warmth[day]), 4.5F, 0), 5,
                        ui_mix(cool, ui_rgb(0xFFB36B), warmth[day]), cool);
    }
}

static void draw_emblem(ui_canvas *canvas, int kind, ui_point at) {
    ui_save(canvas);
    ui_move(canvas, at.x, at.y);
    switch (kind) {
    case 0: /* files */
        ui_box(canvas, (ui_rect){-8, -6.5F, 8, 6}, 1.5F, UI_WHITE);
        ui_box(canvas, (ui_rect){-8, -4, 16, 10.5F}, 1.8F, UI_WHITE);
        break;
    case 1: /* browser */
        ui_circle(canvas, (ui_point){0}, 8, 1.4F, UI_WHITE);
        ui_polygon(canvas, (ui_point[]){{4, -4}, {1.6F, 1.6F}, {-4, 4}, {-1.6F, -1.6F}}, 4,
                   UI_WHITE);
        break;
    case 2: /* notes */
        for (int line = -1; line <= 1; line++) {
            ui_line(canvas, (ui_point){-6.5F, 5 * (float)line},
                    (ui_point){line < 1 ? 6.5F : 1, 5 * (float)line}, 1.9F, UI_WHITE);
        }
        break;
    case 3: /* player */
        ui_polygon(canvas, (ui_point[]){{-4.5F, -7}, {7.5F, 0}, {-4.5F, 7}}, 3, UI_WHITE);
        break;
    case 4: /* photos */
        ui_polygon(canvas, (ui_point[]){{-9, 7}, {-3, -3}, {1, 3}, {4, 0}, {9, 7}}, 5, UI_WHITE);
        ui_disc(canvas, (ui_point){4.5F, -5}, 2.3F, UI_WHITE);
        break;
    default: /* terminal */
        ui_path(canvas, (ui_point[]){{-7, -5}, {-2, 0}, {-7, 5}}, 3, false, 1.8F, UI_WHITE);
        ui_line(canvas, (ui_point){1, 5}, (ui_point){7, 5}, 1.8F, UI_WHITE);
    }
    ui_restore(canvas);
}

static void draw_dock(ui_canvas *canvas) {
    static const uint32_t tiles[][2] = {{0x6CC6FF, 0x2F7DF0}, {0x5BE3C4, 0x14A394},
                                        {0xFFD26B, 0xF59A2E}, {0xFF8CA0, 0xEA4470},
                                        {0xC79BFF, 0x8257E8}, {0x4A4F6B, 0x23263A}};
    ui_rect dock = ui_around((ui_point){whole.width / 2, 369}, 6 * 38 + 8, 44);
    ui_box(canvas, dock, 14, ui_alpha(UI_WHITE, 0.17F));
    ui_border(canvas, dock, 14, 0.8F, ui_alpha(UI_WHITE, 0.2F));
    dock = ui_inset(dock, 4, 0);
    for (int i = 0; i < 6; i++) {
        ui_point at = ui_centre(ui_cut_left(&dock, 38));
        ui_box_gradient(canvas, ui_around(at, 31, 31), 8.5F, ui_rgb(tiles[i][0]),
                        ui_rgb(tiles[i][1]));
        draw_emblem(canvas, i, at);
    }
}

void sample_desktop_draw(ui_canvas *canvas) {
    draw_sky(canvas);
    draw_mountains(canvas);
    draw_top_bar(canvas);
    draw_notes(canvas);
    draw_weather(canvas);
    draw_dock(canvas);
}

/* Each stripe is the whole outline, drawn narrower over the last. */
static void draw_balloon(ui_canvas *canvas, ui_point at, float radius, uint32_t cloth) {
    enum {
        STEPS = 28
    };
    ui_save(canvas);
    ui_move(canvas, at.x, at.y);
    ui_zoom(canvas, radius);
    ui_path(canvas, (ui_point[]){{-0.2F, 1.3F}, {-0.1F, 1.6F}, {0.1F, 1.6F}, {0.2F, 1.3F}}, 4,
            false, 0.025F, ui_rgb(0x2A1F4E));
    ui_box(canvas, (ui_rect){-0.13F, 1.56F, 0.26F, 0.2F}, 0.05F, ui_rgb(0x2A1F4E));
    ui_gradient(canvas, (ui_point){0, -1}, ui_rgb(0xC9BCEB), (ui_point){0, 1.35F}, UI_WHITE);
    for (int stripe = 0; stripe < 4; stripe++) {
        float width = cosf((float)stripe * 26 * UI_DEGREE);
        ui_point outline[STEPS + 3] = {{0.22F * width, 1.33F}, {-0.22F * width, 1.33F}};
        for (int step = 0; step <= STEPS; step++) {
            outline[step + 2] = ui_polar((ui_point){0}, 1, 140 + 260 * (float)step / STEPS);
            outline[step + 2].x *= width;
        }
        ui_polygon(canvas, outline, STEPS + 3, ui_rgb(stripe % 2 ? 0xFFF3DE : cloth));
    }
    ui_restore(canvas);
}

void sample_wallpaper_draw(ui_canvas *canvas, float width) {
    ui_save(canvas);
    ui_move(canvas, width * 0.64F - 372, 0); /* the sun */
    draw_sky(canvas);
    draw_mountains(canvas);
    ui_restore(canvas);
    float size = sqrtf(width / whole.height);
    draw_balloon(canvas, (ui_point){width * 0.3F, 106}, 42 * size, 0xF2576F);
    draw_balloon(canvas, (ui_point){width * 0.79F, 72}, 21 * size, 0x22B5A8);
    draw_balloon(canvas, (ui_point){width * 0.13F, 212}, 13 * size, 0x4B58D0);
}
