#include "painter.h"

#include <stdio.h>
#include <stdlib.h>

/* The picture, ready to fold in one layout. */
typedef struct scene {
    struct scene *next;
    pane_layout layout;
    hw_fold *fold;
} scene;

static bool same_layout(const pane_layout *a, const pane_layout *b) {
    return a->width == b->width && a->height == b->height && a->panel == b->panel &&
           a->edge == b->edge;
}

static bool is_in_use(const painter *self, const scene *candidate) {
    const pane *window = self->panes;
    while (window && !same_layout(&window->layout, &candidate->layout)) {
        window = window->next;
    }
    return window != NULL;
}

/* Those that `successor` replaces, or all of them. */
static void drop_scenes(painter *self, const pane_layout *successor) {
    for (scene **link = &self->scenes; *link;) {
        scene *old = *link;
        if (successor && (old->layout.panel != successor->panel || is_in_use(self, old))) {
            link = &old->next;
            continue;
        }
        *link = old->next;
        hw_fold_destroy(old->fold);
        free(old);
    }
}

static void drop_surface(const painter *self, pane *window) {
    graphics_drop_surface(&self->graphics, &window->surface);
    window->current = false;
}

static void drop_context(painter *self) {
    for (pane *window = self->panes; window; window = window->next) {
        drop_surface(self, window);
    }
    drop_scenes(self, NULL);
    hw_fold_destroy(self->programs);
    self->programs = NULL;
    graphics_close(&self->graphics);
}

pane *painter_open(painter *self, void *native_window) {
    pane *window = calloc(1, sizeof *window);
    if (window) {
        *window = (pane){.next = self->panes, .native_window = native_window};
        self->panes = window;
    }
    return window;
}

void painter_close(painter *self, pane *window) {
    drop_surface(self, window);
    pane **link = &self->panes;
    while (*link != window) {
        link = &(*link)->next;
    }
    *link = window->next;
    free(window);
    if (!self->panes) {
        drop_context(self);
    }
}

void painter_lay_out(painter *self, pane *window, pane_layout layout) {
    if (!same_layout(&window->layout, &layout)) {
        drop_surface(self, window); /* it may have taken its next buffer at the old size */
        window->layout = layout;
    }
}

void painter_forget_picture(painter *self) {
    drop_scenes(self, NULL);
    for (pane *window = self->panes; window; window = window->next) {
        window->current = false;
    }
}

static hw_fold *create_fold(painter *self, pane_layout layout) {
    static const hw_half halves[] = {[HW_HINGE_BOTTOM] = HW_BOTTOM_HALF,
                                     [HW_HINGE_TOP] = HW_TOP_HALF,
                                     [HW_HINGE_LEFT] = HW_LEFT_HALF,
                                     [HW_HINGE_RIGHT] = HW_RIGHT_HALF};
    hw_fold_options options = hw_default_fold_options(layout.width, layout.height);
    options.hinge = layout.edge;
    options.half = layout.panel == HW_PANEL_INNER ? halves[layout.edge] : HW_WHOLE_PANEL;
    options.renderer = HW_RENDERER_GPU;
    options.gl = eglGetProcAddress;
    options.programs_from = self->programs;
    return hw_fold_create(&options, &self->trouble);
}

static hw_fold *add_scene(painter *self, pane_layout layout, picture_source *source,
                          void *context) {
    if (!self->programs && !(self->programs = create_fold(
                                 self, (pane_layout){1, 1, HW_PANEL_COVER, HW_HINGE_BOTTOM}))) {
        return NULL;
    }
    snprintf(self->renderer, sizeof self->renderer, "%s", hw_fold_description(self->programs));
    drop_scenes(self, &layout);
    hw_fold *fold = create_fold(self, layout);
    scene *added = malloc(sizeof *added);
    hw_image picture;
    if (!fold || !added ||
        !(source(context, layout.width, layout.height, &picture) ||
          hw_fail(&self->trouble, "cannot read the picture")) ||
        !hw_fold_set_picture(fold, &picture, &self->trouble)) {
        hw_fold_destroy(fold);
        free(added);
        return NULL;
    }
    *added = (scene){self->scenes, layout, fold};
    self->scenes = added;
    return fold;
}

static bool paint(painter *self, pane *window, const hw_phone_view *view, picture_source *source,
                  void *context) {
    if (!graphics_aim(&self->graphics, window->native_window, &window->surface, &self->trouble)) {
        return false;
    }
    const scene *ready = self->scenes;
    while (ready && !same_layout(&ready->layout, &window->layout)) {
        ready = ready->next;
    }
    hw_fold *fold = ready ? ready->fold : add_scene(self, window->layout, source, context);
    return fold &&
           (view->splashes ? hw_fold_draw_splash(fold, view->water, &self->trouble)
                           : hw_fold_draw(fold, view->pose, &self->trouble)) &&
           graphics_show(&self->graphics, window->surface, &self->trouble);
}

/* An estimate creeps on long after the hinge has stopped. These move no pixel by more than a fifth
 * of its width, and no colour by more than half a step. */
bool painter_should_draw(const hw_phone_view *view, const hw_phone_view *drawn) {
    if (view->moving && !view->splashes && !drawn->splashes) {
        return fabs(view->pose.tilt - drawn->pose.tilt) > 0.01 ||
               fabs(view->pose.progress - drawn->pose.progress) > 0.001;
    }
    return hw_phone_views_differ(view, drawn);
}

bool painter_draw(painter *self, pane *window, const hw_phone_view *view, picture_source *source,
                  void *context) {
    if (window->current && !painter_should_draw(view, &window->drawn)) {
        return true;
    }
    /* Drivers disagree on how they report a loss, so the cheaper cure is tried first. */
    bool painted = paint(self, window, view, source, context);
    if (!painted) {
        bool had_surface = window->surface != EGL_NO_SURFACE;
        drop_surface(self, window);
        painted = had_surface && paint(self, window, view, source, context);
    }
    /* A window that gives no surface has been taken away, and the context is not at fault. */
    if (!painted && window->surface) {
        drop_context(self);
        painted = paint(self, window, view, source, context);
    }
    window->current = painted;
    window->drawn = *view;
    return painted;
}
