/* What a renderer provides. fold.c has checked every argument before it gets here. */
#pragma once

#include "layout.h"
#include "pyramid.h"

typedef struct {
    hw_renderer kind;
    void (*destroy)(hw_fold *fold);
    bool (*take_picture)(hw_fold *fold, hw_error *error); /* optional; fold->picture is new */
    /* `frame` is the moving part. draw() does the part at rest too. */
    bool (*render)(hw_fold *fold, const frame_plan *plan, const hw_image *frame, hw_error *error);
    bool (*draw)(hw_fold *fold, const frame_plan *plan, hw_error *error); /* optional */
    /* Optional. With no frame it draws, as draw() does. */
    bool (*splash)(hw_fold *fold, hw_water water, const hw_image *frame, hw_error *error);
} renderer;

/* A build that never splashes leaves that code out, which a table would otherwise keep. */
#ifdef HW_WITHOUT_SPLASH
#define SPLASH_IF_BUILT(function) (false ? (function) : NULL)
#else
#define SPLASH_IF_BUILT(function) (function)
#endif

/* The first member of each renderer's own state. */
struct hw_fold {
    const renderer *renderer;
    panel_layout panel;
    hw_image whole_picture;
    fold_shape shape; /* these two are the moving part's */
    hw_image picture;
    pyramid_progress pyramid;
    char description[160];
};

static inline hw_fold new_fold(const renderer *chosen, const hw_fold_options *options) {
    return (hw_fold){
        .renderer = chosen, .panel = hw_lay_out_panel(options), .shape = hw_plan_shape(options)};
}

static inline bool is_dry(hw_water water) {
    return water.level == 0 && water.ahead == 0;
}

bool hw_fold_check_options(const hw_fold_options *options, hw_error *error);
hw_fold *hw_gpu_create(const hw_fold_options *options, hw_error *error);
