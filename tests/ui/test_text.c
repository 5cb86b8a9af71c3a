#include "sheet.h"
#include "support/random.h"
#include "support/testing.h"

static const ui_type plain = {.size = 20, .color = {1, 1, 1, 1}};

TEST(text_is_aligned_on_its_anchor) {
    for (int align = UI_LEFT; align <= UI_RIGHT; align++) {
        ui_type type = plain;
        type.align = align;
        sheet_begin(1);
        float width = ui_text(canvas, (ui_point){128, 100}, type, "HINGE");
        ui_rect bounds = sheet_ink().bounds;
        assert_between(bounds.width, width - 5, width);
        assert_between(ui_within(bounds, (float)align / 2, 0).x, 125, 131);
        assert_between(ui_centre(bounds).y, 99, 101);
    }
}

TEST(widths_count_characters_and_spacing) {
    ui_type spaced = plain;
    spaced.spacing = 0.5F;
    const char *three = "é°Ω";
    assert_between(ui_text_width(canvas, spaced, three) - ui_text_width(canvas, plain, three),
                   19.99, 20.01);
}

/* Stretched glyphs would have wider soft edges, in proportion to the scale squared. */
TEST(edges_stay_one_pixel_wide_at_any_scale) {
    for (int scale = 2; scale <= 12; scale += 5) {
        sheet_begin((float)scale);
        ui_text(canvas, (ui_point){1, 10}, plain, "H");
        ink found = sheet_ink();
        assert_int_equal(found.darkest, 255);
        assert_between(found.partial, 0, 4 * (found.bounds.width + found.bounds.height));
    }
}

TEST(paragraphs_break_at_spaces_newlines_and_inside_long_words) {
    ui_type type = {.size = 10, .leading = 1};
    float five = ui_text_width(canvas, type, "ééééé");
    static const struct {
        const char *text;
        int lines;
    } cases[] = {{"", 0},       {"éé éé", 1},  {"éé ééé", 2},    {"ééééé  ééééé", 2},
                 {"é\n\né", 3}, {"\néé\n", 2}, {"ééééé \né", 2}, {"ééééééééééé", 3}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(ui_paragraph_height(canvas, five, type, cases[i].text),
                         cases[i].lines * 10);
    }
    assert_int_equal(ui_paragraph_height(canvas, 0, type, "éé"), 20);
}

TEST(any_bytes_stay_inside_their_box) {
    uint64_t seed = 3;
    for (int round = 0; round < 60; round++) {
        char text[40] = "M";
        for (int i = 1; i < 39; i++) {
            text[i] = (char)(random_below(&seed, 6) ? 1 + random_below(&seed, 255) : ' ');
        }
        ui_rect box = {20, 0, (float)random_between(&seed, 50, 200), 30};
        ui_type type = {
            .size = 14, .color = UI_WHITE, .font = round % UI_FONT_COUNT, .align = round % 3};
        sheet_begin(1);
        ui_label(canvas, box, type, text);
        assert_true(ui_paragraph(canvas, box, type, text) ==
                    ui_paragraph_height(canvas, box.width, type, text));
        ui_rect bounds = sheet_ink().bounds;
        assert_between(bounds.x, 18, 220);
        assert_between(bounds.x + bounds.width, 21, 22 + box.width);
    }
}

static double sample_area(void) {
    sheet_begin(1);
    ui_text(canvas, (ui_point){10, 50}, plain, "The same again");
    return sheet_ink().area;
}

TEST(zooming_text_for_ever_neither_loses_glyphs_nor_spoils_them) {
    double first = sample_area();
    for (int frame = 0; frame < 500; frame++) {
        sheet_begin(5 + (float)frame / 16);
        ui_text(canvas, (ui_point){0, 3}, plain, "MW");
        assert_true(ui_canvas_list(canvas)->vertex_count >= 4);
        if (frame % 100 == 99) {
            assert_true(sample_area() == first);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_aligned_on_its_anchor),
        cmocka_unit_test(widths_count_characters_and_spacing),
        cmocka_unit_test(edges_stay_one_pixel_wide_at_any_scale),
        cmocka_unit_test(paragraphs_break_at_spaces_newlines_and_inside_long_words),
        cmocka_unit_test(any_bytes_stay_inside_their_box),
        cmocka_unit_test(zooming_text_for_ever_neither_loses_glyphs_nor_spoils_them),
    };
    return cmocka_run_group_tests(tests, sheet_open, sheet_close);
}
