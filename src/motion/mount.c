#include "vectors.h"

#include <stddef.h>

static const double squareness = 0.9;               /* the cosine of 26 degrees */
static const double least_turn = 10, tip_slack = 8; /* degrees */

hw_mount hw_square_mount(void) {
    return (hw_mount){{.x = 1}, {.y = 1}, {.z = 1}};
}

hw_vector hw_mounted(hw_mount mount, hw_vector chip) {
    return (hw_vector){(float)hw_dot(mount.x, chip), (float)hw_dot(mount.y, chip),
                       (float)hw_dot(mount.z, chip)};
}

static const char *after_spaces(const char *text) {
    while (*text == ' ' || *text == '\t' || *text == '\n') {
        text++;
    }
    return text;
}

/* Not strtod(), which would take the commas for decimal marks in some locales. NULL if bad. */
static const char *after_number(const char *text, float *number) {
    float sign = *text == '-' ? -1 : 1, place = 0;
    text += *text == '-' || *text == '+';
    int digits = 0;
    for (*number = 0; (*text >= '0' && *text <= '9') || (*text == '.' && place == 0); text++) {
        if (*text == '.') {
            place = 1;
        } else {
            float digit = sign * (float)(*text - '0');
            place /= 10;
            *number = place > 0 ? *number + digit * place : *number * 10 + digit;
            digits++;
        }
    }
    return digits > 0 && digits < 20 ? text : NULL;
}

bool hw_mount_parse(const char *text, hw_mount *mount) {
    static const char separators[] = ",,;,,;,,";
    float cells[sizeof separators];
    for (size_t i = 0; i < sizeof separators; i++) {
        text = after_number(after_spaces(text), &cells[i]);
        if (!text || *(text = after_spaces(text)) != separators[i]) {
            return false;
        }
        text++;
    }
    *mount = (hw_mount){{cells[0], cells[1], cells[2]},
                        {cells[3], cells[4], cells[5]},
                        {cells[6], cells[7], cells[8]}};
    return true;
}

bool hw_mount_is_rigid(hw_mount mount) {
    double volume = fabs(hw_dot(mount.x, cross(mount.y, mount.z)));
    double squares = hw_dot(mount.x, mount.x) + hw_dot(mount.y, mount.y) + hw_dot(mount.z, mount.z);
    return fabs(volume - 1) < 0.05 && fabs(squares - 3) < 0.1;
}

static hw_vector nearest_axis(hw_vector vector) {
    float x = fabsf(vector.x), y = fabsf(vector.y), z = fabsf(vector.z);
    if (x >= y && x >= z) {
        return (hw_vector){.x = copysignf(1, vector.x)};
    }
    return y >= z ? (hw_vector){.y = copysignf(1, vector.y)}
                  : (hw_vector){.z = copysignf(1, vector.z)};
}

bool hw_stands_square(hw_vector chip) {
    return hw_dot(chip, nearest_axis(chip)) > squareness * hw_length(chip);
}

/* The axis that is up in `from`, the one towards which `to` has turned, and by how many degrees.
 * NAN unless the turn is about the third axis. */
static double find_turn(hw_vector from, hw_vector to, hw_vector *up, hw_vector *towards) {
    *up = nearest_axis(from);
    hw_vector change = hw_added(to, from, -1);
    change = hw_added(change, *up, -hw_dot(change, *up));
    *towards = nearest_axis(change);
    double turn = atan2(hw_dot(to, *towards), hw_dot(to, *up)) -
                  atan2(hw_dot(from, *towards), hw_dot(from, *up));
    return hw_stands_square(from) && hw_stands_square(change) ? turn * 180 / M_PI : NAN;
}

bool hw_find_lid_mount(hw_vector upright, hw_vector opened, hw_mount *mount) {
    double turn = find_turn(upright, opened, &mount->y, &mount->z);
    mount->x = cross(mount->y, mount->z);
    return turn >= least_turn;
}

bool hw_find_base_mount(hw_vector level, hw_vector tipped, double degrees, hw_mount *mount) {
    double turn = find_turn(level, tipped, &mount->z, &mount->y);
    mount->y = hw_scaled(mount->y, copysign(1, degrees));
    mount->x = cross(mount->y, mount->z);
    return turn >= least_turn && fabs(turn - fabs(degrees)) <= tip_slack;
}
