#include "screens/registry.h"

static const char default_callsign[] = "Vega";

void adopt_callsign(screens *deck) {
    if (deck->pages.open[0].kind == PAGE_TITLE &&
        !session_set_callsign(deck->play, deck->pages.typed[PAGE_TITLE]) &&
        !deck->state->progress.callsign[0]) {
        session_set_callsign(deck->play, default_callsign);
    }
}

/* The name, with the crease that gives it. */
static void draw_name(screens *deck, ui_rect room) {
    ui_type name = type_of(deck, TYPE_DISPLAY, PAPER, UI_CENTRE);
    name.size = floorf(fminf(fminf(room.width * 0.108F, room.height * 0.42F), 76));
    name.spacing = 0.24F;
    ui_rect line = ui_cut_bottom(&room, 40);
    ui_rect crease = ui_cut_bottom(&room, 8);
    fit_label(deck, ui_cut_bottom(&room, name.size * 1.3F), name, "FOLDSPACE");
    crease = ui_snap(deck->ui->canvas, ui_around(ui_centre(crease), name.size * 9, 2));
    for (int side = 0; side < 2; side++) {
        ui_save(deck->ui->canvas);
        ui_gradient(deck->ui->canvas, ui_centre(crease), CYAN, ui_within(crease, (float)side, 0.5F),
                    UI_CLEAR);
        ui_box(deck->ui->canvas, layout_cell(crease, 2, 1, side, 0), 0, UI_WHITE);
        ui_restore(deck->ui->canvas);
    }
    ui_type motto = type_of(deck, TYPE_LEAD, PAPER, UI_CENTRE);
    motto.font = UI_SANS;
    fit_label(deck, line, motto, "Shut the lid. Open it on another star.");
}

static void draw_offer(screens *deck, ui_rect room) {
    bool taken = deck->hinge == deck->host.offered;
    ui_rect row = ui_around(ui_centre(room), fminf(room.width - 24, 280), LEAST_CONTROL_HEIGHT);
    words label = in_capitals(taken ? "Use the lid on screen" : hinge_offer_label(deck));
    if (button(deck, "hinge", row, label.text, "", taken ? LOOK_PLAIN : LOOK_CHOSEN)) {
        deck->wishes |= WISH_HINGE;
    }
}

/* The offer stands above the sentence, or beside it where height is scarce. */
static bool foot_is_tall(const screens *deck) {
    ui_rect room = deck->at.sheet;
    return deck->host.offered != HINGE_NONE && (room.height >= 400 || room.width < 600);
}

/* Says what moves the lid, and offers something better. */
static void draw_foot(screens *deck, float top) {
    ui_rect foot = deck->at.sheet;
    ui_cut_top(&foot, top - foot.y);
    bool tall = foot_is_tall(deck);
    if (!tall && deck->host.offered != HINGE_NONE) {
        foot = ui_around(ui_centre(ui_cut_bottom(&foot, 44)), fminf(foot.width, 680), 44);
        draw_offer(deck, ui_cut_right(&foot, 260));
    }
    const char *message = deck->pages.message.message;
    const char *text = message[0] ? message : hinge_sentence(deck);
    ui_type small = type_of(deck, TYPE_SMALL, message[0] ? AMBER : PAPER, UI_CENTRE);
    float width = fminf(ui_text_width(deck->ui->canvas, small, text) + 1, foot.width - 24);
    float height = ui_paragraph_height(deck->ui->canvas, width, small, text) + 10;
    height = fminf(height, foot.height - (tall ? LEAST_CONTROL_HEIGHT + 12 : 0));
    ui_rect line = ui_cut_bottom(
        &foot, fminf(fmaxf(height + 12, 44), foot.height - (tall ? LEAST_CONTROL_HEIGHT : 0)));
    ui_rect glass = ui_around(ui_centre(line), width + 24, height);
    draw_glass(deck, glass);
    fit_paragraph(deck, ui_inset(glass, 12, 5), small, text);
    if (tall) {
        draw_offer(deck, ui_cut_bottom(&foot, LEAST_CONTROL_HEIGHT));
    }
}

void draw_title_page(screens *deck) {
    const float row = 48, gap = 8;
    const layout *at = &deck->at;
    const char *callsign = deck->state->progress.callsign;
    bool is_new = !callsign[0], folds = at->folds;
    ui_rect form = ui_around(ui_within(at->sheet, 0.5F, at->sheet.height < 480 ? 0.62F : 0.53F),
                             fminf(at->sheet.width - 24, 360), 2 * row + gap + 24);
    float foot_top = at->sheet.y + at->sheet.height - (foot_is_tall(deck) ? 112.0F : 52.0F);
    form.y = fminf(form.y, foot_top - form.height);
    if (folds && at->crease.width > at->crease.height) { /* or the sunrise would be behind it */
        form.y = at->sheet.y + 8;
    }
    ui_rect above = ui_inset(folds ? at->windshield : at->safe, 12, 0);
    above.height =
        folds ? above.height * 0.65F : form.y - above.y - fminf(at->safe.height * 0.05F, 40);
    draw_name(deck, above);

    bool is_public = registry_status_of(deck->play).link != REGISTRY_OFF;
    const char *asking = is_public ? "YOUR CALLSIGN, WHICH OTHERS WILL SEE" : "YOUR CALLSIGN";
    fit_label(deck, ui_cut_top(&form, 24), type_of(deck, TYPE_CAPTION, CYAN, UI_LEFT),
              is_new ? asking : "WELCOME BACK, COMMANDER");
    bool begin = page_field(deck, ui_cut_top(&form, row), is_new ? default_callsign : callsign);
    ui_cut_top(&form, gap);
    ui_rect menu = ui_cut_right(&form, 96);
    ui_cut_right(&form, gap);

    begin |= button(deck, "begin", form, is_new ? "LAUNCH" : "CONTINUE", "", LOOK_LIT);
    if (button(deck, "menu", menu, "MENU", "", LOOK_PLAIN)) {
        open_page(deck, PAGE_MENU, NULL);
    }

    draw_foot(deck, form.y + form.height + gap);
    if (begin) {
        adopt_callsign(deck);
        close_pages(deck);
    }
}
