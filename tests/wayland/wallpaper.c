#include "wallpaper.h"

#include "desktop/wayland/connection.h"
#include "desktop/wayland/pixels.h"
#include "fold/pictures.h"
#include "support/eventually.h"

#include <linux/input-event-codes.h>
#include <viewporter.h>
#include <wlr-layer-shell-unstable-v1.h>
#include <wlr-virtual-pointer-unstable-v1.h>

enum {
    BAR_HEIGHT = 12,
    MAX_PROXIES = 256
};

static wayland_connection compositor;
static wayland_pixels painted[2 * MAX_OUTPUTS];
static struct zwlr_layer_surface_v1 *layers[2 * MAX_OUTPUTS];
static int sheets;
static void *proxies[MAX_PROXIES]; /* to be freed at the end */
static int kept;
static struct zwlr_virtual_pointer_v1 *mouse;
static int entries, clicks;

static void *keep(void *proxy) {
    assert_true(kept < MAX_PROXIES);
    return proxies[kept++] = proxy;
}

static void settle(void) {
    assert_true(wl_display_roundtrip(compositor.display) >= 0);
}

static void on_configure(UNUSED void *data, struct zwlr_layer_surface_v1 *layer, uint32_t serial,
                         UNUSED uint32_t width, UNUSED uint32_t height) {
    zwlr_layer_surface_v1_ack_configure(layer, serial);
}

static void on_closed(UNUSED void *data, UNUSED struct zwlr_layer_surface_v1 *layer) {
}

/* On the highest layer but the overlay's. A `bar` keeps ordinary surfaces out of its place. */
static void hang(const wayland_output *output, hw_image card, bool bar) {
    static const struct zwlr_layer_surface_v1_listener listener = {on_configure, on_closed};
    int width = output->seen.area.width;
    int height = bar ? BAR_HEIGHT : output->seen.area.height;
    struct wl_surface *surface = keep(wl_compositor_create_surface(compositor.compositor));
    struct zwlr_layer_surface_v1 *layer = layers[sheets] = zwlr_layer_shell_v1_get_layer_surface(
        compositor.layer_shell, surface, output->output, ZWLR_LAYER_SHELL_V1_LAYER_TOP, "test");
    zwlr_layer_surface_v1_add_listener(layer, &listener, NULL);
    zwlr_layer_surface_v1_set_anchor(layer, ZWLR_LAYER_SURFACE_V1_ANCHOR_TOP);
    zwlr_layer_surface_v1_set_size(layer, (uint32_t)width, (uint32_t)height);
    zwlr_layer_surface_v1_set_exclusive_zone(layer, bar ? BAR_HEIGHT : -1);
    wl_surface_commit(surface);
    settle();

    wayland_pixels *memory = &painted[sheets++];
    assert_true(wayland_pixels_create(memory, (size_t)(card.stride * card.height), NULL));
    memcpy(memory->bytes, card.pixels, memory->size);
    wayland_pixels_share(memory, compositor.shm, &card, WL_SHM_FORMAT_XRGB8888);
    free(card.pixels);
    wp_viewport_set_destination(keep(wp_viewporter_get_viewport(compositor.viewporter, surface)),
                                width, height);
    wl_surface_attach(surface, memory->buffer, 0, 0);
    wl_surface_damage_buffer(surface, 0, 0, card.width, card.height);
    wl_surface_commit(surface);
}

static void strip(void) {
    while (sheets > 0) {
        zwlr_layer_surface_v1_destroy(layers[--sheets]);
        wayland_pixels_destroy(&painted[sheets]);
    }
}

void wallpaper_paint(void) {
    strip();
    settle();
    settle(); /* a new output has now described itself */
    for (int i = 0; i < MAX_OUTPUTS; i++) {
        const wayland_output *output = &compositor.outputs.slots[i];
        if (output->output) {
            hang(output,
                 output->transform % 2 ? test_card(output->height, output->width)
                                       : test_card(output->width, output->height),
                 false);
            hang(output, blank_picture(1, 1), true);
        }
    }
    settle();
}

void wallpaper_open(void) {
    eventually(wayland_connect(&compositor, NULL));
    wallpaper_paint();
}

void wallpaper_close(void) {
    strip();
    while (kept > 0) {
        wl_proxy_destroy(proxies[--kept]);
    }
    wayland_disconnect(&compositor);
}

static int on_pointer(UNUSED const void *data, void *pointer, UNUSED uint32_t opcode,
                      const struct wl_message *event, union wl_argument *arguments) {
    if (strcmp(event->name, "enter") == 0) {
        wl_pointer_set_cursor(pointer, arguments[0].u, NULL, 0, 0);
        entries++;
    }
    clicks += strcmp(event->name, "button") == 0;
    return 0;
}

static int on_global(UNUSED const void *data, void *registry, uint32_t opcode,
                     UNUSED const struct wl_message *event, union wl_argument *arguments) {
    const struct wl_interface *maker = &zwlr_virtual_pointer_manager_v1_interface;
    if (opcode == 0 && strcmp(arguments[1].s, maker->name) == 0) {
        mouse = keep(zwlr_virtual_pointer_manager_v1_create_virtual_pointer(
            keep(wl_registry_bind(registry, arguments[0].u, maker, 1)), compositor.seat));
    }
    return 0;
}

static void point_at(uint32_t percent) {
    zwlr_virtual_pointer_v1_motion_absolute(mouse, 0, percent, percent, 100, 100);
    zwlr_virtual_pointer_v1_frame(mouse);
}

void wallpaper_add_pointer(void) {
    wl_proxy_add_dispatcher(keep(wl_display_get_registry(compositor.display)), on_global, NULL,
                            NULL);
    settle();
    settle();
    entries = 0;
    wl_proxy_add_dispatcher(keep(wl_seat_get_pointer(compositor.seat)), on_pointer, NULL, NULL);
    point_at(40);
    eventually((settle(), entries));
    settle();
}

/* In one batch, so that the click lands before the movement can have cleared a fold. */
void wallpaper_click(void) {
    clicks = 0;
    point_at(60);
    zwlr_virtual_pointer_v1_button(mouse, 0, BTN_LEFT, WL_POINTER_BUTTON_STATE_PRESSED);
    zwlr_virtual_pointer_v1_button(mouse, 0, BTN_LEFT, WL_POINTER_BUTTON_STATE_RELEASED);
    zwlr_virtual_pointer_v1_frame(mouse);
    eventually((settle(), clicks == 2));
}
