/*
 * Foldspace's pictures of space, on OpenGL ES 3. They know nothing of the window or the rules.
 *
 *     scenes *space = scenes_open(SDL_GL_GetProcAddress, &error);
 *     scene_view view = scene_view_default(SCENE_ORBIT, width, height);
 *     view.body = (scene_body){.id = "saturn"};
 *     view.time = seconds;
 *     scenes_draw(space, &view);
 *
 * A picture is a function of its scene_view. Positions and lengths are pixels of the framebuffer,
 * from its top left; angles are degrees. Values out of range are clamped.
 *
 * Surfaces are painted into textures a slice at a time, coarse first, so no frame waits for one: a
 * body that was not prepared is soft for a moment. Call scenes_prepare once a frame with the view
 * that may come next, or until it returns true before a screenshot. Three bodies are kept.
 *
 * A shader that has not been rehearsed is compiled when a picture first needs it, which is a wait.
 *
 * Every call needs the context that scenes_open had. Those that draw or paint keep the bound
 * framebuffer. They leave blending, culling, scissor and depth tests off and texture unit 0 active,
 * and change the viewport, blend function, program, vertex array and the textures of units 0 to 2.
 */
#pragma once

#include <hingewave/fold.h>

/* Seconds from the Nova Lance's shot to the world's bursting, and to its last fragment. */
#define SCENE_LANCE_BURST 0.7f
#define SCENE_LANCE_END 2.4f

typedef enum {
    SCENE_TITLE,      /* sunrise over `body` */
    SCENE_ORBIT,      /* `body` as a hologram; uses `hop` and `lance` */
    SCENE_WARP,       /* uses `warp` */
    SCENE_JUMP,       /* from the Milky Way to Andromeda; uses `warp` */
    SCENE_DIVE,       /* into the star `body`; uses `depth` */
    SCENE_BLACK_HOLE, /* uses `orbit_rs` and `lance` */
    SCENE_MAP,        /* uses `map` */
    SCENE_ANDROMEDA,  /* uses `rise` */
    SCENE_SHIP_LOST,
    SCENE_KIND_COUNT
} scene_kind;

typedef enum {
    SCENE_PLANET,
    SCENE_STAR,
    SCENE_WHITE_DWARF,
    SCENE_NEUTRON_STAR
} scene_body_kind;

/* An id in data/looks.json is enough. Any other gets a look of its own from the figures. */
typedef struct {
    const char *id; /* NULL for empty space */
    scene_body_kind kind;
    float radius_earths;
    float temperature; /* kelvin; 0 if unknown */
    float beacon;      /* 0 for none; it lands as this rises to 1 */
} scene_body;

typedef struct {
    float x, y;
} scene_point;

/* Light years from the Sun: x to the galaxy's centre, y to longitude 90, z to galactic north. */
typedef struct {
    double x, y, z;
} scene_place;

typedef struct {
    float x, y, z;     /* as in a scene_place */
    float temperature; /* kelvin; 0 if unknown */
    int planets;
} scene_star;

typedef struct {
    scene_kind kind;
    double time; /* seconds, from any start */

    int width, height;
    int rows_below;        /* of the framebuffer, which are left alone */
    float render_scale;    /* 0.25 to 1; see render_scale.h */
    scene_point centre;    /* of the subject */
    float radius;          /* of the largest world; rings reach 1.7 of it, discs and galaxies 2.7 */
    scene_point crease[2]; /* its two ends, at any slant */
    float pitch;           /* -60 to 60: how far the hinge has raised the camera over the subject */
    float yaw;             /* how far the camera has gone round it */
    float brightness;      /* 0 to 1, for fades and behind menus */
    bool reduced_motion;   /* no shake or streaks, slow drift */
    bool reduced_flashes;  /* no flash or flicker */

    scene_body body;
    float star_temperature; /* kelvin, of the star that lights a planet */
    float hologram;         /* 0 to 1: the projector's light on the crease */
    struct {
        scene_body to;
        float progress; /* 0 for no hop, up to 1 */
    } hop;
    struct {
        float charge; /* 0 to 1; it lights the crease in any scene */
        float fired;  /* seconds since the shot; 0 for none */
    } lance;
    struct {
        float progress;  /* 0 to 1 */
        float stability; /* 0 to 1 */
        float collapse;  /* 0 while the bubble holds; rises to 1 as it bursts */
    } warp;
    float depth;    /* 0 to 1: corona, photosphere, interior, core */
    float orbit_rs; /* Schwarzschild radii, from TOP_RS down to BOTTOM_RS */
    float rise;     /* 0 behind the crease, 1 at `centre` */
    struct {
        scene_place centre;      /* drawn at the subject's centre */
        double radius_ly;        /* what the subject's radius spans: 1 to 10 million */
        float tilt;              /* 0 from galactic north, up to 70; `yaw` turns the map */
        const scene_star *stars; /* optional. Read again only if the address or count changes */
        int star_count;
    } map;
} scene_view;

typedef struct scenes scenes;

/* Compiles what the title needs. On NULL the error says why. */
scenes *scenes_open(hw_gl_loader loader, hw_error *error);

/* Accepts NULL. */
void scenes_close(scenes *space);

/* Earth standing on a level crease, at full scale and brightness, with nothing under way. */
scene_view scene_view_default(scene_kind kind, int width, int height);

/* Paints one slice of what the view needs. Returns true once nothing is left to paint. */
bool scenes_prepare(scenes *space, const scene_view *view);

/* Takes one step, of about one shader, toward having compiled all. False if none was left. */
bool scenes_rehearse(scenes *space);

/* False once the driver has refused a shader. Pictures go on without its part. */
bool scenes_are_whole(const scenes *space, hw_error *error);

/* Fills width by height pixels of the bound framebuffer with opaque sRGB. */
void scenes_draw(scenes *space, const scene_view *view);

/* From J2000 right ascension and declination. */
scene_place scene_place_from_sky(double right_ascension, double declination, double light_years);

/* Where SCENE_MAP shows a place. It may be off the screen. */
scene_point scene_map_project(const scene_view *view, scene_place place);
