#include "crop.h"

#include <math.h>

static const double longest_panel = 2700; /* pixels */
static const double slimmest_panel = 2.6;
static const double most_pixels = 24e6; /* before cutting: a panorama must not exhaust memory */

static crop centred(double scaled_width, double scaled_height, double width, double height) {
    crop made = {.scaled_width = (int)fmax(round(scaled_width), 1),
                 .scaled_height = (int)fmax(round(scaled_height), 1)};
    int kept_width = (int)fmin(fmax(width, 1), made.scaled_width);
    int kept_height = (int)fmin(fmax(height, 1), made.scaled_height);
    made.left = (made.scaled_width - kept_width) / 2;
    made.top = (made.scaled_height - kept_height) / 2;
    made.right = made.left + kept_width;
    made.bottom = made.top + kept_height;
    return made;
}

crop crop_to_fill(int width, int height, int panel_width, int panel_height) {
    double scale = fmax((double)panel_width / width, (double)panel_height / height);
    return centred(width * scale, height * scale, panel_width, panel_height);
}

crop crop_to_keep(int width, int height) {
    double shorter = fmin(width, height);
    double scale = fmin(1, fmin(longest_panel / shorter, sqrt(most_pixels / width / height)));
    double longest = slimmest_panel * shorter * scale;
    return centred(width * scale, height * scale, longest, longest);
}
