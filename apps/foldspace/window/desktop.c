#include "window/desktop.h"

#include <SDL3/SDL_dialog.h>

/* On any thread. */
static void answer(void *context, const char *const *files, int filter) {
    (void)context;
    (void)filter;
    if (!files || files[0]) {
        SDL_Event event = {
            .user = {.type = EVENT_FILE_CHOSEN, .data1 = files ? SDL_strdup(files[0]) : NULL}};
        if (!SDL_PushEvent(&event)) {
            SDL_free(event.user.data1);
        }
    }
} /* NOLINT(clang-analyzer-unix.Malloc): the event carries the path away */

static void ask_for_file(SDL_Window *parent, bool to_save) {
    static const SDL_DialogFileFilter saves = {"Foldspace saves", "json"};
    if (to_save) {
        SDL_ShowSaveFileDialog(answer, NULL, parent, &saves, 1, NULL);
    } else {
        SDL_ShowOpenFileDialog(answer, NULL, parent, &saves, 1, NULL, false);
    }
}

void desktop_attach(screens *deck, painter *brush) {
    (void)deck, (void)brush;
}

display_shape desktop_shape(SDL_Window *window) {
    return window_shape(window);
}

void desktop_grant(SDL_Window *window, unsigned wishes) {
    if (wishes & WISH_FULL_SCREEN) {
        SDL_SetWindowFullscreen(window, !(SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN));
    }
    if (wishes & (WISH_FILE_TO_SAVE | WISH_FILE_TO_OPEN)) {
        ask_for_file(window, wishes & WISH_FILE_TO_SAVE);
    }
}

void desktop_shake(bool gamepad, int heavy, int light, int milliseconds) {
    (void)gamepad, (void)heavy, (void)light, (void)milliseconds;
}

bool desktop_covers_game(void) {
    return false;
}

bool desktop_allows_sound(void) {
    return true;
}
