/* The tuning values. A slider spans what is useful; the file may hold more. */
#include "form.h"

#include "ui/widgets.h"

#include <stddef.h>

typedef struct {
    const char *key;
    size_t offset;
    const char *label;
    double per_unit; /* what is shown for a value of 1; 0 shows a percentage of the default */
    ui_range range;
    const char *note;
} slider;

#define KEY(name, field) name, offsetof(hw_tuning, field)

static const slider look[] = {
    {KEY("maxBlur", max_blur),
     "Frost",
     0,
     {0, 300, 5, 0, "%"},
     "How much the picture blurs by the time the lid is shut."},
    {KEY("blurFloor", blur_floor),
     "Frost at the hinge",
     100,
     {0, 100, 5, 0, "%"},
     "As a share of that at the far edge."},
    {KEY("darkenGain", darken_gain),
     "Darkening",
     0,
     {0, 300, 5, 0, "%"},
     "How soon the picture fades to black."},
    {KEY("eyeDistance", eye_distance),
     "Your distance",
     1,
     {1.2, 5, 0.1, 1, " screen heights"},
     "The picture stands still for an eye this far away."},
    {0},
};

static const slider motion[] = {
    {KEY("laptop.armDelta", laptop.arm_delta),
     "Start after closing by",
     1,
     {3, 45, 1, 0, "°"},
     NULL},
    {KEY("laptop.armVelocity", laptop.arm_velocity),
     "…at least as fast as",
     1,
     {0, 100, 5, 0, "° a second"},
     NULL},
    {KEY("laptop.endAngle", laptop.end_angle), "Fully dark at", 1, {0, 45, 1, 0, "°"}, NULL},
    {KEY("stillSeconds", still_seconds), "Clear when still for", 1, {0.2, 10, 0.2, 1, " s"}, NULL},
    {KEY("clearSeconds", clear_seconds), "Clearing takes", 1, {0.05, 2, 0.05, 2, " s"}, NULL},
    {KEY("laptop.restSeconds", laptop.rest_seconds),
     "At rest after standing for",
     1,
     {0.1, 2, 0.1, 1, " s"},
     NULL},
    {KEY("springHz", spring_hz), "Responsiveness", 1, {1, 30, 1, 0, " Hz"}, NULL},
    {0},
};

static double value_in(const hw_tuning *tuning, const slider *which) {
    return *(const double *)((const char *)tuning + which->offset);
}

static void set(settings_form *form, const slider *which, double value) {
    value = round(value * 1e6) / 1e6; /* as a person would write it */
    hw_tuning_set(&form->shown.tuning, which->key, value, NULL);
    form_change(form, which->key,
                value == round(value) ? json_integer(lround(value)) : json_real(value));
}

static void draw_sliders(settings_form *form, ui_rect rect, const slider *list) {
    const hw_tuning usual = hw_default_tuning();
    ui_context *ui = form->page.ui;
    for (const slider *which = list; which->key; which++) {
        double per_unit = which->per_unit != 0 ? which->per_unit : 100 / value_in(&usual, which);
        double shown = value_in(&form->shown.tuning, which) * per_unit;
        if (ui_slider(ui, which->key, ui_cut_top(&rect, 50), which->label, &shown, which->range)) {
            set(form, which, shown / per_unit);
            /* At rest there would be nothing to see. */
            if (list == look && form->page.driver != DEMO_PLAYING && form->page.pose.tilt == 0) {
                demo_move_by_hand(&form->page, DEMO_REST - 32);
            }
        }
        if (which->note) {
            form_note(form, &rect, ui->theme.muted, which->note);
        }
        ui_cut_top(&rect, which->note ? 30 : 13);
    }
}

void form_draw_look(settings_form *form, ui_rect rect) {
    draw_sliders(form, rect, look);
}

void form_draw_motion(settings_form *form, ui_rect rect) {
    draw_sliders(form, rect, motion);
}

static const slider *const lists[] = {look, motion};

/* The file may also change keys that have no slider, which a reset leaves alone. */
bool form_is_reset(const settings_form *form) {
    const hw_tuning usual = hw_default_tuning();
    bool reset = true;
    for (size_t i = 0; i < SDL_arraysize(lists); i++) {
        for (const slider *which = lists[i]; which->key; which++) {
            reset &= value_in(&form->shown.tuning, which) == value_in(&usual, which);
        }
    }
    return reset;
}

void form_reset(settings_form *form) {
    const hw_tuning usual = hw_default_tuning();
    for (size_t i = 0; i < SDL_arraysize(lists); i++) {
        for (const slider *which = lists[i]; which->key; which++) {
            if (value_in(&form->shown.tuning, which) != value_in(&usual, which)) {
                set(form, which, value_in(&usual, which));
            }
        }
    }
}
