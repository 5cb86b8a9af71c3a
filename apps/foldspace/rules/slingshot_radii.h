/* The slingshot's orbit, in Schwarzschild radii. The scenes need these, and no more of the rules.
 */
#pragma once

#define TOP_RS 12.0
#define BOTTOM_RS 1.2
#define PHOTON_SPHERE_RS 1.5
