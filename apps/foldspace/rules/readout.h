/* The live figures that screens and sound follow. Each group is zero outside its phase. */
#pragma once

#include "rules/state.h"

typedef struct {
    double seconds;  /* since the phase began */
    double progress; /* 0 to 1, through a hop, a warp, a shot or the jump */
    int destination; /* the body that a hop, a warp or the jump is bound for; else NOWHERE */
    struct {
        double light_years, total_light_years;
        double stability; /* 0 to 1; runs down to 0 in a bubble that is collapsing */
        bool collapsing;
    } transit; /* a warp or the jump */
    struct {
        double depth;      /* 0 to 1 */
        const char *layer; /* such as "Photosphere" */
        double temperature_k;
        double hull_per_second, energy_per_second;
        double hull_after_climb; /* if the lid were opened now, briskly; 0 means too late */
        bool sample_waiting;     /* this star still has the sample */
    } dive;
    struct {
        double charge; /* 0 to 1; kept while firing */
        bool ready;
    } lance;
    struct {
        double depth; /* 0 to 1 */
        double radius_rs, dilation;
        double gauge;  /* 0 to 1 */
        double danger; /* 0 to 1: the share of the fatal second spent inside 1.5 rs */
    } slingshot;
    int pumps; /* of PUMPS_NEEDED */
} game_readout;

game_readout game_read(const game *state);

/* To so many significant figures. The value must be above 0. */
double round_to_figures(double value, int figures);
