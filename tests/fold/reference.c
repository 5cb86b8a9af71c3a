#include "reference.h"

#include "pictures.h"

#include <math.h>
#include <stdlib.h>

/* The picture seen from its hinge: `u` counts lines away from it, `v` pixels along it. */
typedef struct {
    const hw_image *picture;
    hw_hinge hinge;
    int lines, length;
} panel;

typedef struct {
    int x, y;
} point;

static int clamped(int index, int count) {
    return index < 0 ? 0 : index < count ? index : count - 1;
}

static point place(const panel *seen, int u, int v) {
    u = clamped(u, seen->lines);
    if (seen->hinge == HW_HINGE_BOTTOM || seen->hinge == HW_HINGE_RIGHT) {
        u = seen->lines - 1 - u;
    }
    return seen->hinge >= HW_HINGE_LEFT ? (point){u, v} : (point){v, u};
}

/* The share of the cut-off Gaussian that falls on the pixel `offset` from its centre. */
static double weight(double radius, int offset) {
    radius = fmax(radius, 0.5);
    double from = fmin(fmax((offset - 0.5) / radius, -1), 1);
    double to = fmin(fmax((offset + 0.5) / radius, -1), 1);
    return (erf(M_SQRT2 * to) - erf(M_SQRT2 * from)) / (2 * erf(M_SQRT2));
}

/* The blurred picture on the line at `position`, for pixels -1 to length. The caller frees it. */
static double *frosted_line(const panel *seen, double position, double radius) {
    double *mixed = calloc(3 * (size_t)seen->length, sizeof *mixed);
    double *frosted = calloc(3 * ((size_t)seen->length + 2), sizeof *frosted);
    int reach = (int)radius + 1;
    int below = (int)floor(position);
    double share = position - below;
    for (int i = -reach; i <= reach + 1; i++) {
        double part = (1 - share) * weight(radius, i) + share * weight(radius, i - 1);
        for (int v = 0; v < seen->length; v++) {
            point at = place(seen, below + i, v);
            for (int c = 0; c < 3; c++) {
                mixed[3 * v + c] += part * *channel_at(seen->picture, at.x, at.y, c);
            }
        }
    }
    for (int i = -reach; i <= reach; i++) {
        double part = weight(radius, i);
        for (int v = -1; v <= seen->length; v++) {
            for (int c = 0; c < 3; c++) {
                frosted[3 * (v + 1) + c] += part * mixed[3 * clamped(v + i, seen->length) + c];
            }
        }
    }
    free(mixed);
    return frosted;
}

static void fold_line(const panel *seen, const hw_tuning *tuning, hw_pose pose, int line,
                      const exact_frame *exact) {
    double tilt = pose.tilt * M_PI / 180;
    double u = (line + 0.5) / seen->lines;
    double t = tuning->eye_distance / (tuning->eye_distance - u * sin(tilt));
    double across = (0.5 + t * (u * cos(tilt) - 0.5)) * seen->lines;
    double radius = tuning->max_blur * seen->lines * pose.progress *
                    (tuning->blur_floor + (1 - tuning->blur_floor) * u);
    double light = fmax(0, 1 - tuning->darken_gain * pose.progress * (0.35 + 0.65 * u));
    double *frosted = frosted_line(seen, across - 0.5, light > 0 ? radius : 0);
    for (int v = 0; v < seen->length; v++) {
        double along = seen->length / 2.0 + t * (v + 0.5 - seen->length / 2.0);
        double inset = fmin(fmin(along, seen->length - along), fmin(across, seen->lines - across));
        point at = place(seen, line, v);
        for (int c = 0; c < 3; c++) {
            double *colour = exact_at(exact, at.x, at.y) + c;
            if (pose.tilt > 0 && fabs(inset) <= 1.5 * t) {
                *colour = NAN;
            } else if (inset > 0) {
                int left = (int)(along + 0.5);
                double share = along + 0.5 - left;
                *colour = light *
                          ((1 - share) * frosted[3 * left + c] + share * frosted[3 * left + 3 + c]);
            } else {
                *colour = 0;
            }
        }
    }
    free(frosted);
}

exact_frame reference_copy(const hw_image *picture) {
    exact_frame exact = {
        picture->width, picture->height,
        calloc(3 * (size_t)picture->width * (size_t)picture->height, sizeof(double))};
    for (int y = 0; y < picture->height; y++) {
        for (int i = 0; i < 3 * picture->width; i++) {
            int x = i / 3;
            exact_at(&exact, x, y)[i % 3] = *channel_at(picture, x, y, i % 3);
        }
    }
    return exact;
}

exact_part reference_moving_part(const hw_image *picture, const hw_fold_options *options) {
    hw_half half = options->half;
    exact_part part = {.image = *picture, .hinge = options->hinge};
    if (half == HW_LEFT_HALF || half == HW_RIGHT_HALF) {
        part.image.width = (picture->width + 1) / 2;
        part.x = half == HW_RIGHT_HALF ? picture->width / 2 : 0;
        part.hinge = half == HW_RIGHT_HALF ? HW_HINGE_LEFT : HW_HINGE_RIGHT;
    } else if (half != HW_WHOLE_PANEL) {
        part.image.height = (picture->height + 1) / 2;
        part.y = half == HW_BOTTOM_HALF ? picture->height / 2 : 0;
        part.hinge = half == HW_BOTTOM_HALF ? HW_HINGE_TOP : HW_HINGE_BOTTOM;
    }
    part.image.pixels = pixel_at(picture, part.x, part.y);
    return part;
}

exact_frame reference_fold(const hw_image *picture, const hw_fold_options *options, hw_pose pose) {
    exact_part part = reference_moving_part(picture, options);
    bool sideways = part.hinge >= HW_HINGE_LEFT;
    panel seen = {&part.image, part.hinge, sideways ? part.image.width : part.image.height,
                  sideways ? part.image.height : part.image.width};
    exact_frame exact = reference_copy(picture);
    exact_frame from_part = {exact.width, exact.height, exact_at(&exact, part.x, part.y)};
    for (int line = 0; line < seen.lines; line++) {
        fold_line(&seen, &options->tuning, pose, line, &from_part);
    }
    return exact;
}

hw_pose reference_pose(double rest, double angle) {
    double share = (rest - angle) / (rest - hw_default_tuning().laptop.end_angle);
    return (hw_pose){rest - angle, share * share * (3 - 2 * share)};
}

double decibels(const exact_frame *exact, const hw_image *frame, int first, int end) {
    double squares = 1e-9;
    double count = 0;
    for (int y = first; y < end; y++) {
        for (int x = 0; x < frame->width; x++) {
            for (int c = 0; c < 3 && !isnan(*exact_at(exact, x, y)); c++) {
                double miss = *channel_at(frame, x, y, c) - exact_at(exact, x, y)[c];
                squares += miss * miss;
                count++;
            }
        }
    }
    return count > 0 ? 10 * log10(255 * 255 * count / squares) : 0;
}

const golden_case golden_set[GOLDEN_CASES] = {
    {1366, 768, HW_HINGE_BOTTOM, {4, 0.01}}, {1366, 768, HW_HINGE_BOTTOM, {20, 0.11}},
    {1366, 768, HW_HINGE_TOP, {45, 0.45}},   {700, 2000, HW_HINGE_BOTTOM, {24, 0.16}},
    {500, 2400, HW_HINGE_TOP, {60, 0.7}},    {1081, 803, HW_HINGE_LEFT, {30, 0.2}},
    {904, 716, HW_HINGE_RIGHT, {0, 0.35}},   {320, 200, HW_HINGE_BOTTOM, {35, 0.28}},
    {640, 400, HW_HINGE_RIGHT, {70, 0.2}},
};
