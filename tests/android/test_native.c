#include "crop.h"
#include "fake_window.h"
#include "painter.h"
#include "panels.h"
#include "wallpaper.h"

#include "fold/pictures.h"
#include "support/random.h"
#include "support/testing.h"

#include <stdlib.h>

typedef struct {
    const char *name;
    int inner[2], cover[2];
    double density;
    hw_hinge edge;
} model;

static const model models[] = {
    {"Pixel Fold", {2208, 1840}, {1080, 2092}, 2.625, HW_HINGE_LEFT},
    {"Pixel 9 Pro Fold", {2076, 2152}, {1080, 2424}, 2.4375, HW_HINGE_LEFT},
    {"Galaxy Z Fold 5", {1812, 2176}, {904, 2316}, 2.625, HW_HINGE_LEFT},
    {"OnePlus Open", {2268, 2440}, {1116, 2484}, 2.75, HW_HINGE_LEFT},
    {"Galaxy Z Flip 5", {1080, 2640}, {748, 720}, 3, HW_HINGE_TOP},
    {"Razr 50 Ultra", {1080, 2640}, {1080, 1272}, 2.625, HW_HINGE_TOP},
};

static panel_view look(const int size[2], double density, double angle, int *seen) {
    return recognise_panel(
        &(display_facts){size[0], size[1], 0, density, true, true, angle, USUAL_HALF}, seen);
}

TEST(real_phones_are_recognised_from_either_panel_at_any_display_size) {
    for (const model *phone = models; phone < models + sizeof models / sizeof *models; phone++) {
        for (int start = 0; start < 6; start++) {
            double density = phone->density * (0.85 + 0.15 * (start >> 1));
            int seen = 0;
            for (int step = start % 2; step < 5; step++) {
                bool open = step % 2;
                /* From the second time on, the hinge lags behind the panel. */
                double angle = open == (step < 3) ? 180 : 0;
                panel_view view = look(open ? phone->inner : phone->cover, density, angle, &seen);
                if (view.inner != open || view.creased != open || view.edge != phone->edge) {
                    fail_msg("%s at density %g, step %d", phone->name, density, step);
                }
            }
        }
    }
}

TEST(a_tablet_has_no_crease_and_a_monitor_teaches_nothing) {
    int seen = 0;
    display_facts large = {2560, 1600, 0, 2, true, false, NAN, USUAL_HALF};
    panel_view tablet = recognise_panel(&large, &seen);
    assert_true(tablet.inner && !tablet.creased);
    seen = 0;
    large.own = false;
    large.has_hinge = true;
    assert_false(recognise_panel(&large, &seen).creased);
    assert_true(look(models[4].inner, 3, 180, &seen).inner);
}

static void assert_centred_within(crop cut) {
    assert_true(cut.left >= 0 && cut.left < cut.right && cut.right <= cut.scaled_width);
    assert_true(cut.top >= 0 && cut.top < cut.bottom && cut.bottom <= cut.scaled_height);
    assert_between(cut.scaled_width - cut.right - cut.left, 0, 1);
    assert_between(cut.scaled_height - cut.bottom - cut.top, 0, 1);
}

TEST(any_photo_is_kept_small_and_fills_any_panel) {
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        int width = (int)exp2(random_between(&seed, 0, 17));
        int height = (int)exp2(random_between(&seed, 0, 17));
        crop kept = crop_to_keep(width, height);
        assert_centred_within(kept);
        assert_true(kept.scaled_width <= width && kept.scaled_height <= height);
        assert_between((double)kept.scaled_width * kept.scaled_height, 1, 24.2e6);

        int panel[] = {1 + random_below(&seed, 3000), 1 + random_below(&seed, 3000)};
        crop fill =
            crop_to_fill(kept.right - kept.left, kept.bottom - kept.top, panel[0], panel[1]);
        assert_centred_within(fill);
        assert_true(fill.right - fill.left == panel[0] && fill.bottom - fill.top == panel[1]);
        assert_true(fill.scaled_width == panel[0] || fill.scaled_height == panel[1]);
    }
}

TEST(a_stored_calibration_that_makes_no_sense_is_ignored) {
    static wallpaper mind;
    wallpaper_init(&mind, (hw_phone_memory){0}, 0);
    const double stored[][2] = {{60, 60}, {179, 100}, {-5, 100}, {70, 70}, {NAN, 100}};
    for (int i = 0; i < 5; i++) {
        wallpaper_configure(&mind, (wallpaper_settings){.clear_start = stored[i][0]}, i);
        assert_between(mind.tuning.phone.inner.clear_start, stored[i][1], stored[i][1]);
    }
}

typedef struct {
    hw_image lent;
    int shade;
} album;

/* One grey, in memory that is freed at the next call. */
static bool lend_grey(void *context, int width, int height, hw_image *picture) {
    album *self = context;
    free(self->lent.pixels);
    *picture = self->lent = blank_picture(width, height);
    memset(picture->pixels, self->shade, 4 * (size_t)width * (size_t)height);
    return true;
}

static void reshape(painter *hand, pane *opened, ANativeWindow *window, uint64_t *seed) {
    window->width = 8 + 9 * random_below(seed, 2);
    window->height = 12;
    painter_lay_out(hand, opened,
                    (pane_layout){window->width, window->height, (hw_panel)random_below(seed, 2),
                                  (hw_hinge)random_below(seed, 4)});
}

TEST(every_pane_shows_todays_picture_whatever_has_happened) {
    painter hand = {0};
    album pictures = {0};
    ANativeWindow windows[3] = {0};
    pane *panes[3] = {0};
    uint64_t seed = 7;
    for (int step = 0; step < 150; step++) {
        int i = random_below(&seed, 3);
        int deed = random_below(&seed, 20);
        if (!panes[i]) {
            panes[i] = painter_open(&hand, &windows[i]);
            deed = 0;
        }
        if (deed < 8) {
            reshape(&hand, panes[i], &windows[i], &seed);
        } else if (deed < 11) {
            pictures.shade++;
            painter_forget_picture(&hand);
        } else if (deed < 14) {
            windows[i].broken = true;
        } else if (deed == 14) {
            fake_lose_context();
        } else if (deed < 18) {
            painter_close(&hand, panes[i]);
            assert_null(windows[i].surface);
            panes[i] = NULL;
            continue;
        }
        panes[i]->current &= deed < 11;
        assert_true(painter_draw(&hand, panes[i], &(hw_phone_view){0}, lend_grey, &pictures));
        assert_int_equal(windows[i].shown.width, windows[i].width);
        assert_int_equal(*pixel_at(&windows[i].shown, windows[i].width - 1, 0), pictures.shade);
    }
    for (int i = 0; i < 3; i++) {
        if (panes[i]) {
            painter_close(&hand, panes[i]);
        }
        fake_window_free(&windows[i]);
    }
    assert_int_equal(fake_live_contexts(), 0);
    free(pictures.lent.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(real_phones_are_recognised_from_either_panel_at_any_display_size),
        cmocka_unit_test(a_tablet_has_no_crease_and_a_monitor_teaches_nothing),
        cmocka_unit_test(any_photo_is_kept_small_and_fills_any_panel),
        cmocka_unit_test(a_stored_calibration_that_makes_no_sense_is_ignored),
        cmocka_unit_test(every_pane_shows_todays_picture_whatever_has_happened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
