/*
 * A pose is what motion produces and a renderer consumes. The zero pose shows the picture as it is.
 */
#ifndef HINGEWAVE_POSE_H
#define HINGEWAVE_POSE_H

typedef struct hw_pose {
    double tilt;     /* degrees that the panel has turned from rest, 0 to 180 */
    double progress; /* how far frost and darkness have come, 0 to 1 */
} hw_pose;

/* The same for the splash. Each is from 0 to 1, and zero water shows the picture as it is. */
typedef struct hw_water {
    double level; /* behind the front */
    double front; /* how far it has come from the hinge */
    double swell; /* the phase of the slow waves, in turns */
    double ahead; /* the level in front of it, which an earlier splash left */
} hw_water;

#endif
