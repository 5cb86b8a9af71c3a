// The splash's water. This file is both GLSL and C: splash.frag runs it for each pixel, and
// src/fold/cpu/splash.c on a lattice. So it has only floats and structs, and INLINE on functions.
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
};

#ifdef HW_WATER_IN_C
typedef struct pool pool;
typedef struct optics optics;
typedef struct surface surface;
#else
#define INLINE
#endif

#define TURN 6.2831853F
#define RING_WIDTH 0.05F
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
INLINE float ring_radius(pool water, float front) {
    float along = RING_SQUASH * water.along;
    float corner = sqrt(water.across * water.across + along * along);
    return front * (1.35F - 0.35F * front) * (corner + 3.0F * RING_WIDTH);
}

// `past` is how far the point lies outside the ring, in its widths; (x, y) leads outward.
INLINE surface with_ring(surface sum, float past, float x, float y, float strength) {
    float crest = bell(past);
    float wake = 0.3F * bell(0.55F * (past + 3.6F));
    float slope = strength * (wake * sin(2.4F * past) - 1.5F * past * crest);
    sum.slope_x += slope * x;
    sum.slope_y += slope * y;
    sum.focus += strength * (0.55F * (1.0F - past * past) * crest - wake * cos(2.4F * past));
    sum.foam += strength * (0.3F * bell(5.0F * (past - 0.25F)) + 0.1F * crest);
    return sum;
}

// Thrown up by the ring, it lands behind it at (at_x, at_y) and sends out ripples of its own.
INLINE surface with_droplet(surface sum, pool water, float x, float y, float at_x, float at_y,
                            float lands) {
    float age = (water.front - lands) / (1.0F - lands);
    float dx = x - at_x * water.across;
    float dy = y - at_y * water.along;
    float radius = 0.2F * age * (1.4F - 0.4F * age);
    if (age <= 0.0F || dx * dx + dy * dy > (radius + 0.11F) * (radius + 0.11F)) {
        return sum;
    }
    float apart = sqrt(dx * dx + dy * dy + 0.00004F);
    float past = (apart - radius) / 0.022F;
    float height = water.level * eased(12.0F * age) * eased(1.0F - age) * bell(past);
    float slope = -0.5F * height * sin(2.6F * past) / apart;
    sum.slope_x += slope * dx;
    sum.slope_y += slope * dy;
    sum.focus += 0.4F * height * cos(2.6F * past);
    sum.foam += 0.16F * height * bell(3.0F * past);
    return sum;
}

// Three trains of waves, each bent by the next, so that no two cells of light are alike.
INLINE surface with_swell(surface sum, float x, float y, float phase, float depth) {
    float bend = sin(5.3F * y - 3.1F * x + phase);
    float first = 17.0F * x + 6.0F * y + 1.3F * bend - phase;
    float rise = sin(first);
    float second = -11.0F * x + 15.0F * y + 0.7F * rise - 0.9F * bend - phase;
    float cross_rise = sin(second);
    float third = -5.0F * x - 23.0F * y + 0.9F * cross_rise + 1.1F * bend - phase;
    float one = cos(first), two = cos(second), three = cos(third);
    sum.slope_x += depth * (0.13F * one - 0.08F * two - 0.02F * three);
    sum.slope_y += depth * (0.05F * one + 0.11F * two - 0.09F * three);
    float net = rise + cross_rise + 0.8F * sin(third);
    float caustic = 1.0F / (1.0F + 5.0F * (net - 0.6F) * (net - 0.6F));
    sum.focus += depth * (0.3F * caustic - 0.1F);
    sum.foam += depth * 0.035F * caustic * caustic;
    return sum;
}

INLINE optics water_at(pool water, float x, float y) {
    float squashed = RING_SQUASH * y;
    float out_from = sqrt(x * x + squashed * squashed + 0.0004F);
    float out_x = x / out_from, out_y = squashed / out_from;
    float wobble = 0.012F * water.front * sin(9.0F * y + 4.0F * x + 5.0F * water.front);
    float past = (out_from + wobble - ring_radius(water, water.front)) / RING_WIDTH;
    float fresh = eased(8.0F * water.front);
    float behind = fresh * eased(0.5F - 0.4F * past);
    float depth = water.ahead + (water.level - water.ahead) * behind;

    surface sum;
    sum.slope_x = sum.slope_y = sum.focus = sum.foam = 0.0F;
    if (depth > 0.0F) {
        sum = with_swell(sum, x, y, TURN * water.swell, depth);
    }
    if (water.front < 1.0F) {
        float strength = water.level * fresh * eased(5.0F * (1.0F - water.front));
        sum = with_ring(sum, past, out_x, out_y, strength);
        // Each side of a crease has all five, turned half round so that they make no mirror.
        for (int side = -1; side <= 1; side += 2) {
            float turned = side < 0 ? -1.0F : 1.0F;
            float u = turned * x, v = turned * y;
            sum.slope_x *= turned;
            sum.slope_y *= turned;
            sum = with_droplet(sum, water, u, v, 0.30F, -0.14F, 0.27F);
            sum = with_droplet(sum, water, u, v, 0.24F, 0.47F, 0.37F);
            sum = with_droplet(sum, water, u, v, 0.62F, 0.16F, 0.47F);
            sum = with_droplet(sum, water, u, v, 0.42F, -0.66F, 0.54F);
            sum = with_droplet(sum, water, u, v, 0.72F, -0.32F, 0.62F);
            sum.slope_x *= turned;
            sum.slope_y *= turned;
        }
    }

    float facing = -0.6F * sum.slope_x - 0.8F * sum.slope_y;
    float shine = eased(1.3F * facing - 0.15F);
    float light = 1.0F + 0.3F * sum.focus + 0.14F * facing;
    optics seen;
    seen.shift_x = 0.034F * sum.slope_x;
    seen.shift_y = 0.034F * sum.slope_y;
    seen.red = light * (1.0F - 0.2F * depth);
    seen.green = light * (1.0F - 0.07F * depth);
    seen.blue = light * (1.0F + 0.02F * depth);
    seen.glint = sum.foam + 0.2F * shine * shine;
    return seen;
}
