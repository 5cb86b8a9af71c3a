/*
 * Usage: fit_manners ROUNDS
 * Improves the table in src/motion/manners.c, starting from what is there, and prints the new one.
 * It is a stochastic descent (SPSA) on the logarithms: each round moves every number up or down at
 * once, tries that and its opposite on the same fresh closes, and steps towards the better.
 */
#include "motion/manners.h"
#include "motion/simulation.h"
#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_NUMBERS = MANNERS * sizeof(hw_manner) / sizeof(double),
    CHECK_ROUNDS = 100
};

/* How much each counts. Most goes to what most people have: a smooth close in whole degrees. */
static const double hand_weights[HAND_KINDS] = {10, 1.5, 0.7, 1, 1, 0.7, 1};
static const double sensor_weights[SENSOR_KINDS] = {1,   8,   2,   0.5, 0.7, 0.5,
                                                    0.6, 0.3, 0.7, 0.7, 0.5, 0.7};
static const double probe = 0.25, first_step = 0.03;
static const double strongest_jerk_pull = 55; /* one stride's series must stay near the truth */
static const double highest_rate = 100;

/* This program's copy of tracker.c reads the table through the pointer. */
static hw_manner table[MANNERS];
const hw_manner (*trial_manners)[MANNERS] = (const hw_manner (*)[MANNERS]) & table;

static struct { double *place, logarithm, scale, most; } numbers[MOST_NUMBERS];
static int count;

/* A zero stays zero. */
static void vary(double *places, int length, double scale, double most) {
    for (int i = 0; i < length; i++) {
        if (places[i] > 0) {
            numbers[count].place = &places[i];
            numbers[count].logarithm = log(places[i]);
            numbers[count].scale = scale;
            numbers[count++].most = most;
        }
    }
}

static void place(const double *direction, double distance) {
    for (int i = 0; i < count; i++) {
        double value = exp(numbers[i].logarithm + distance * numbers[i].scale * direction[i]);
        *numbers[i].place = fmin(value, numbers[i].most);
    }
}

/* Error counts most. The common cases must also keep their roughness and overrun low. */
static double penalty(tracking found, bool common) {
    double error = log(found.error / found.spring_error + 0.025);
    double roughness = 0.05 * log(found.roughness + 0.05);
    double excess = 8 * fmax(found.roughness - 0.19, 0) + 0.25 * fmax(found.overshoot - 1.3, 0);
    return error + roughness + (common ? excess : 0.01 * found.overshoot);
}

/* Each kind of close is drawn as often as it counts, but less on a fast sensor, which costs more.
 */
static double cost(int round) {
    double sum = 0, total = 0;
    for (int device = 0; device < SENSOR_KINDS; device++) {
        for (int kind = 0; kind < HAND_KINDS; kind++) {
            uint64_t seed = 1000 * (uint64_t)(round + 1) + (uint64_t)(10 * device + kind);
            double share = sensors[device].period > 0.05 ? 0.9 : 0.35;
            double weight = hand_weights[kind] * sensor_weights[device];
            int closes = (int)(share * weight + random_unit(&seed));
            if (closes > 0) {
                tracking found = measure_tracking(kind, &sensors[device], closes, seed);
                sum +=
                    closes / share * penalty(found, kind == HAND_SMOOTH && device <= SENSOR_50_HZ);
                total += closes / share;
            }
        }
    }
    return sum / total;
}

/* On closes that the descent never sees. */
static double checked_cost(void) {
    double sum = 0;
    for (int round = 0; round < CHECK_ROUNDS; round++) {
        sum += cost(round);
    }
    return sum / CHECK_ROUNDS;
}

static void descend(int rounds) {
    uint64_t seed = 7;
    double usual_square = 1e-4;
    for (int round = 0; round < rounds; round++) {
        double direction[MOST_NUMBERS] = {0};
        for (int i = 0; i < count; i++) {
            direction[i] = random_below(&seed, 2) ? 1 : -1;
        }
        place(direction, probe);
        double rise = cost(CHECK_ROUNDS + round);
        place(direction, -probe);
        rise -= cost(CHECK_ROUNDS + round);
        usual_square += 0.03 * (rise * rise - usual_square);
        double step = first_step * (1.05 - (double)round / rounds);
        place(direction, -step * fmin(fmax(rise / sqrt(usual_square), -2), 2));
        for (int i = 0; i < count; i++) {
            numbers[i].logarithm = log(*numbers[i].place);
        }
    }
}

static void print_numbers(const char *name, const double *values, int length) {
    printf(".%s = {", name);
    for (int i = 0; i < length; i++) {
        printf("%.2g%s", values[i], i + 1 < length ? ", " : "}, ");
    }
}

int main(int argc, char **argv) {
    static const char *const names[MANNERS] = {"STUCK", "GLIDING", "PUSHED", "JOLTED", "ARRIVING"};
    int rounds = argc == 2 ? atoi(argv[1]) : 0;
    if (rounds <= 0) {
        fputs("Usage: fit_manners ROUNDS\n", stderr);
        return 2;
    }
    for (int m = 0; m < MANNERS; m++) {
        table[m] = hw_manners[m];
        vary(table[m].pull, JERK, 0.4, INFINITY);
        vary(&table[m].pull[JERK], 1, 0.4, strongest_jerk_pull);
        vary(table[m].unrest, ORDER, 1, INFINITY);
        vary(table[m].effort, ORDER, 0.6, INFINITY);
        vary(table[m].turns_into, MANNERS, 1, highest_rate);
        vary(&table[m].sticking, 1, 1, INFINITY);
    }
    double before = checked_cost();
    descend(rounds);
    fprintf(stderr, "The cost went from %.4f to %.4f; 0.01 is about 1%% of the error.\n", before,
            checked_cost());
    for (int m = 0; m < MANNERS; m++) {
        printf("[%s] = {", names[m]);
        print_numbers("pull", table[m].pull, ORDER);
        print_numbers("unrest", table[m].unrest, ORDER);
        print_numbers("effort", table[m].effort, ORDER);
        print_numbers("turns_into", table[m].turns_into, MANNERS);
        printf(".sticking = %.2g},\n", table[m].sticking);
    }
    return 0;
}
