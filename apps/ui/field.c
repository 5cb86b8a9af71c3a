#include "field.h"

#include "widgets.h"

#include <SDL3/SDL_clipboard.h>
#include <string.h>

static void append(char *text, size_t size, const char *more) {
    size_t length = SDL_strlen(text);
    SDL_utf8strlcpy(text + length, more, size - length);
    text[length + strcspn(text + length, "\r\n")] = '\0';
}

static bool edit_with_key(char *text, size_t size, const SDL_KeyboardEvent *key) {
    bool command = key->mod & (SDL_KMOD_CTRL | SDL_KMOD_GUI);
    if (command && (key->key == SDLK_BACKSPACE || key->key == SDLK_U)) {
        text[0] = '\0';
    } else if (key->key == SDLK_BACKSPACE) {
        const char *end = text + SDL_strlen(text);
        SDL_StepBackUTF8(text, &end);
        text[end - text] = '\0';
    } else if (command && key->key == SDLK_V) {
        char *pasted = SDL_GetClipboardText();
        append(text, size, pasted);
        SDL_free(pasted);
    } else {
        return key->key == SDLK_SPACE; /* it comes as text too, and must press no button */
    }
    return true;
}

bool ui_field_edit(char *text, size_t size, const SDL_Event *event) {
    if (event->type == SDL_EVENT_TEXT_INPUT) {
        append(text, size, event->text.text);
        return true;
    }
    return event->type == SDL_EVENT_KEY_DOWN && edit_with_key(text, size, &event->key);
}

ui_field_news ui_field(ui_context *ui, const char *id, ui_rect rect, const char *text,
                       const char *placeholder, bool caret) {
    const ui_theme *theme = &ui->theme;
    rect = ui_snap(ui->canvas, rect);
    ui_response response = ui_interact(ui, id, rect, UI_FOCUSABLE);
    ui_box(ui->canvas, rect, theme->radius, theme->surface);
    ui_border(ui->canvas, rect, theme->radius, 1,
              ui_mix(theme->outline, theme->accent, 0.4F + 0.6F * response.emphasis));
    ui_rect line = ui_inset(rect, 12, 2);
    ui_type type = ui_theme_type(ui, theme->text, UI_LEFT);
    type.size *= 1.15F;
    float width = ui_text_width(ui->canvas, type, text), shown = fminf(width, line.width - 3);
    ui_point end = {line.x + shown, ui_centre(line).y};
    ui_save(ui->canvas);
    ui_clip(ui->canvas, line);
    ui_text(ui->canvas, (ui_point){end.x - width, end.y}, type, text);
    if (!text[0]) {
        type.color = ui_alpha(theme->muted, 0.7F);
        ui_label(ui->canvas, ui_inset(line, 4, 0), type, placeholder);
    }
    if (caret) {
        ui_rect bar = {end.x + 1, end.y - type.size * 0.6F, 2, type.size * 1.2F};
        ui_box(ui->canvas, ui_snap(ui->canvas, bar), 0, theme->accent);
    }
    ui_restore(ui->canvas);
    if (!response.activated) {
        return UI_FIELD_QUIET;
    }
    ui_focus(ui, id); /* a tap took it away, and Enter needs it */
    return response.focused ? UI_FIELD_ENTERED : UI_FIELD_TAPPED;
}
