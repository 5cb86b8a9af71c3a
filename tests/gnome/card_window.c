/* A Wayland client that shows the test card, and prints each click and key. SIGUSR1 turns the card
 * over. */
#include "fold/pictures.h"

#include <SDL3/SDL.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

static volatile sig_atomic_t turns;

static void turn(int signal_number) {
    (void)signal_number;
    turns++;
}

/* Not by SDL_GetWindowSurface, which keeps the old size if its first call meets a resize. */
static void paint(SDL_Renderer *renderer, bool turned) {
    int width = 0, height = 0;
    SDL_GetWindowSizeInPixels(SDL_GetRenderWindow(renderer), &width, &height);
    hw_image card = test_card(width, height);
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBX32,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_SetTextureScaleMode(texture, SDL_SCALEMODE_NEAREST);
    SDL_UpdateTexture(texture, NULL, card.pixels, (int)card.stride);
    SDL_RenderTextureRotated(renderer, texture, NULL, NULL, 0, NULL,
                             turned ? SDL_FLIP_VERTICAL : SDL_FLIP_NONE);
    SDL_RenderPresent(renderer);
    SDL_DestroyTexture(texture);
    free(card.pixels);
}

int main(void) {
    SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "wayland");
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (!SDL_Init(SDL_INIT_VIDEO) ||
        !SDL_CreateWindowAndRenderer("Card", 320, 200,
                                     SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY, &window,
                                     &renderer)) {
        fprintf(stderr, "%s\n", SDL_GetError());
        return 1;
    }
    SDL_HideCursor();
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = turn}, NULL);
    int painted_turns = -1;
    for (SDL_Event event = {0}; event.type != SDL_EVENT_QUIT; fflush(stdout)) {
        if (!SDL_WaitEventTimeout(&event, 20)) {
            event.type = SDL_EVENT_FIRST;
        }
        if (event.type == SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED || painted_turns != turns) {
            painted_turns = turns;
            /* Twice, because EGL may already hold a buffer of the old size for the first. */
            paint(renderer, painted_turns % 2);
            paint(renderer, painted_turns % 2);
        } else if (event.type == SDL_EVENT_MOUSE_BUTTON_DOWN) {
            puts("click");
        } else if (event.type == SDL_EVENT_KEY_DOWN) {
            puts("key");
        }
    }
    SDL_Quit();
    return 0;
}
