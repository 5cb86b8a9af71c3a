// The splash's water. This file is both GLSL and C: splash.frag runs it for each pixel, and
// src/fold/cpu/splash_kernel.h on a lattice. So it has only scalars and structs, and INLINE on
// functions.
//
// Lengths are in the picture's shorter side, from the middle of the hinge: x across it, y along.

// hw_water, and how far the picture reaches from the middle of the hinge.
struct pool {
    float level, front, swell, ahead;
    float across, along;
};

// A point shows the picture at the point plus the shift, times the colour, plus the glint.
struct optics {
    float shift_x, shift_y;
    float red, green, blue;
    float glint;
};

// What is added up over every wave.
struct surface {
    float slope_x, slope_y;
    float focus; // light that crests gather and troughs scatter
    float foam;
    float depth;
};

// The wave that leaves the hinge. It is `formed` soon after it has set out.
struct ring {
    float radius, formed, strength;
};

// Thrown up by the ring, it lands behind it at (x, y) and sends out ripples of its own.
struct droplet {
    float x, y, radius, height;
};

#ifdef HW_WATER_IN_C
typedef struct pool pool;
typedef struct optics optics;
typedef struct surface surface;
typedef struct ring ring;
typedef struct droplet droplet;
#else
#define INLINE
#endif

#define TURN 6.2831853F
#define LIGHT_X (-0.6F)
#define LIGHT_Y (-0.8F)
#define DROPLETS 10
#define DROPLET_REACH 0.1F // beyond its radius
#define RING_WIDTH 0.042F
#define RING_SQUASH 0.72F // along the hinge, which is a line and not a point

INLINE float within(float value, float least, float most) {
    return value < least ? least : value > most ? most : value;
}

INLINE float eased(float share) {
    float held = within(share, 0.0F, 1.0F);
    return held * held * (3.0F - 2.0F * held);
}

INLINE float bell(float deviations) {
    return deviations * deviations > 25.0F ? 0.0F : exp(-0.5F * deviations * deviations);
}

// Quick off the hinge, and wholly past the corners when the front is at 1.
INLINE ring ring_of(pool water) {
    float along = RING_SQUASH * water.along;
    float corner = sqrt(water.across * water.across + along * along);
    ring wave;
    wave.radius = water.front * (1.35F - 0.35F * water.front) * (corner + 3.0F * RING_WIDTH);
    wave.formed = eased(8.0F * water.front);
    wave.strength = water.level * wave.formed * eased(5.0F * (1.0F - water.front));
    return wave;
}

// `past` is how far the point lies outside the ring, in its widths; (x, y) leads outward.
// The ripples of its wake draw closer together as they fall behind.
INLINE surface with_ring(surface sum, float past, float x, float y, float strength) {
    if (past > 5.0F || past < -14.0F) {
        return sum;
    }
    float crest = bell(past);
    float wake = 0.42F * bell(0.42F * (past + 3.6F)) * eased(-0.5F * past);
    float ripple = past * (3.0F - 0.16F * past);
    float slope = strength * (wake * sin(ripple) - 1.4F * past * crest);
    float sunward = 0.62F + 0.38F * (LIGHT_X * x + LIGHT_Y * y);
    sum.slope_x += slope * x;
    sum.slope_y += slope * y;
    sum.focus += strength * (0.3F * (1.0F - 1.5F * past * past) * crest - 0.5F * wake * cos(ripple));
    sum.foam += strength * sunward * (0.42F * bell(7.0F * (past - 0.2F)) + 0.07F * crest);
    return sum;
}

INLINE float one_of(int bit, float first, float second, float third, float fourth, float fifth) {
    return bit == 1 ? first : bit == 2 ? second : bit == 4 ? third : bit == 8 ? fourth : fifth;
}

// Each droplet is named by a bit. Each side of a crease has the same five, turned half round so
// that they make no mirror.
INLINE droplet droplet_of(pool water, int bit) {
    int kind = bit < 32 ? bit : bit >> 5;
    float side = bit < 32 ? -1.0F : 1.0F;
    float lands = one_of(kind, 0.27F, 0.37F, 0.47F, 0.54F, 0.62F);
    float age = (water.front - lands) / (1.0F - lands);
    droplet drop;
    drop.x = side * water.across * one_of(kind, 0.30F, 0.24F, 0.62F, 0.42F, 0.72F);
    drop.y = side * water.along * one_of(kind, -0.14F, 0.47F, 0.16F, -0.66F, -0.32F);
    drop.radius = 0.24F * (1.0F - lands) * age * (1.4F - 0.4F * age);
    drop.height = water.level * eased(12.0F * age) * eased(1.15F * (1.0F - age));
    return drop;
}

INLINE bool droplet_reaches(droplet drop, float x, float y) {
    float dx = x - drop.x, dy = y - drop.y, reach = drop.radius + DROPLET_REACH;
    return drop.height > 0.0F && dx * dx + dy * dy <= reach * reach;
}

INLINE surface with_droplet(surface sum, droplet drop, float x, float y) {
    float dx = x - drop.x, dy = y - drop.y;
    float apart = sqrt(dx * dx + dy * dy + 0.00004F);
    float past = (apart - drop.radius) / 0.02F;
    float height = drop.height * bell(past < 0.0F ? 0.6F * past : 1.2F * past);
    float slope = -0.4F * height * sin(3.1F * past) / apart;
    sum.slope_x += slope * dx;
    sum.slope_y += slope * dy;
    sum.focus += 0.25F * height * cos(3.1F * past);
    sum.foam += 0.1F * height * bell(3.6F * past);
    return sum;
}

// Three trains of waves cross in a honeycomb, along whose edges light gathers. Longer waves bend
// them, so that no two cells are alike.
INLINE surface with_swell(surface sum, float x, float y, float phase, float depth) {
    float bend = sin(7.3F * y - 4.1F * x + phase);
    float sway = sin(8.9F * x + 3.7F * y + 1.1F * bend - phase);
    float curl = sin(19.0F * x - 15.0F * y + 1.6F * sway + phase);
    float first = 31.0F * x + 9.0F * y + 1.7F * bend + 0.55F * curl;
    float second = -24.0F * x + 23.0F * y + 1.9F * sway - 0.35F * curl;
    float third = -first - second + 0.5F * sin(13.0F * y + 11.0F * x - 1.3F * bend - phase);
    float one = sin(first), two = sin(second), three = sin(third);
    sum.slope_x += depth * (0.11F * one - 0.09F * two - 0.03F * three + 0.16F * sway);
    sum.slope_y += depth * (0.03F * one + 0.08F * two - 0.11F * three + 0.16F * bend);
    float inside = 1.5F + cos(first) + cos(second) + cos(third);
    float caustic = (0.78F + 0.22F * sway) / (1.0F + 2.2F * inside * inside * inside);
    sum.focus += depth * (0.34F * caustic - 0.03F * inside - 0.04F);
    sum.foam += depth * 0.05F * caustic * caustic;
    return sum;
}

INLINE surface without_droplets(pool water, ring wave, float x, float y) {
    float squashed = RING_SQUASH * y;
    float out_from = sqrt(x * x + squashed * squashed + 0.0004F);
    float out_x = x / out_from, out_y = squashed / out_from;
    float wobble = 0.011F * water.front * (sin(9.0F * y + 4.0F * x + 5.0F * water.front) +
                                           0.5F * sin(21.0F * y - 13.0F * x - 7.0F * water.front));
    float past = (out_from + wobble - wave.radius) / RING_WIDTH;
    float behind = wave.formed * eased(0.5F - 0.4F * past);
    float depth = water.ahead + (water.level - water.ahead) * behind;

    surface sum;
    sum.slope_x = sum.slope_y = sum.focus = sum.foam = 0.0F;
    sum.depth = depth;
    if (depth > 0.0F) {
        sum = with_swell(sum, x, y, TURN * water.swell, depth);
    }
    return with_ring(sum, past, out_x, out_y, wave.strength);
}

INLINE optics optics_of(surface sum) {
    float facing = LIGHT_X * sum.slope_x + LIGHT_Y * sum.slope_y;
    float shine = eased(1.5F * facing - 0.2F);
    float light = 1.0F + 0.3F * sum.focus + 0.2F * facing;
    optics seen;
    seen.shift_x = 0.026F * sum.slope_x;
    seen.shift_y = 0.026F * sum.slope_y;
    seen.red = light * (1.0F - 0.11F * sum.depth);
    seen.green = light * (1.0F - 0.05F * sum.depth);
    seen.blue = light * (1.0F + 0.05F * sum.depth);
    seen.glint = sum.foam + 0.1F * shine;
    return seen;
}

// Software rasterisers run both sides of every branch, but they do leave a loop that is over.
INLINE optics water_at(pool water, float x, float y) {
    int nearby = 0;
    for (int i = 0; i < DROPLETS; i++) {
        nearby |= droplet_reaches(droplet_of(water, 1 << i), x, y) ? 1 << i : 0;
    }
    surface sum = without_droplets(water, ring_of(water), x, y);
    for (; nearby != 0; nearby &= nearby - 1) {
        sum = with_droplet(sum, droplet_of(water, nearby & -nearby), x, y);
    }
    return optics_of(sum);
}
