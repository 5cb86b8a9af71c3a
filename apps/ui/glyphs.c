#include "glyphs.h"

#include "font_b612_bold.h"
#include "font_b612_regular.h"

#include <stb_truetype.h>
#include <stdlib.h>
#include <string.h>

enum {
    PAGE_SIDE = 1024,
    MAX_PAGES = 16,
    PAGES_KEPT = 2, /* more than this many, and old sizes are thrown out */
    SLOT_BITS = 14,
    SLOTS = 1 << SLOT_BITS,
    KERNING_SLOTS = 4096,
    QUARTERS = 4,          /* sizes and positions are cached to a quarter of a pixel */
    LARGEST_SHIFTED = 48,  /* larger glyphs start on whole pixels */
    LARGEST_RENDERED = 640 /* larger ones are stretched */
};

typedef struct {
    uint64_t key; /* 0 in a free slot */
    int16_t page, x, y, width, height, left, top;
} slot;

struct ui_glyphs {
    stbtt_fontinfo fonts[UI_FONT_COUNT];
    float em[UI_FONT_COUNT], capital[UI_FONT_COUNT];
    slot slots[SLOTS];
    int slots_used;
    struct {
        uint64_t key;
        float ems;
    } kerning[KERNING_SLOTS];
    ui_texture pages[MAX_PAGES];
    uint8_t *page_pixels[MAX_PAGES];
    int page, shelf_x, shelf_y, shelf_height;
    int pages_allowed;
    bool emptied;
};

ui_glyphs *ui_glyphs_create(void) {
    const unsigned char *files[] = {font_b612_regular, font_b612_bold};
    ui_glyphs *glyphs = calloc(1, sizeof *glyphs);
    for (int font = 0; glyphs && font < UI_FONT_COUNT; font++) {
        int top = 0;
        stbtt_InitFont(&glyphs->fonts[font], files[font], 0);
        stbtt_GetCodepointBox(&glyphs->fonts[font], 'H', NULL, NULL, NULL, &top);
        glyphs->em[font] = stbtt_ScaleForMappingEmToPixels(&glyphs->fonts[font], 1);
        glyphs->capital[font] = (float)top * glyphs->em[font];
        glyphs->pages_allowed = PAGES_KEPT;
    }
    return glyphs;
}

void ui_glyphs_destroy(ui_glyphs *glyphs) {
    for (int page = 0; page < MAX_PAGES; page++) {
        free(glyphs->page_pixels[page]);
    }
    free(glyphs);
}

void ui_glyphs_tidy(ui_glyphs *glyphs) {
    /* What one frame needs by itself must stay, or every frame would start from nothing. */
    if (glyphs->emptied) {
        glyphs->pages_allowed = (int)fminf((float)glyphs->page + PAGES_KEPT, MAX_PAGES - 2);
    }
    glyphs->emptied = glyphs->page >= glyphs->pages_allowed || glyphs->slots_used > SLOTS / 2;
    if (glyphs->emptied) {
        memset(glyphs->slots, 0, sizeof glyphs->slots);
        glyphs->slots_used = glyphs->page = 0;
        glyphs->shelf_x = glyphs->shelf_y = glyphs->shelf_height = 0;
    }
}

int ui_glyph_find(const ui_glyphs *glyphs, ui_font font, uint32_t character) {
    return stbtt_FindGlyphIndex(&glyphs->fonts[font], (int)character);
}

float ui_glyph_advance(const ui_glyphs *glyphs, ui_font font, int glyph) {
    int advance;
    stbtt_GetGlyphHMetrics(&glyphs->fonts[font], glyph, &advance, NULL);
    return (float)advance * glyphs->em[font];
}

static size_t hash(uint64_t key) {
    return (size_t)(key * 0x9E3779B97F4A7C15U >> (64 - SLOT_BITS));
}

static uint64_t make_key(ui_font font, int glyph, int detail) {
    return (uint64_t)(font + 1) << 48 | (uint64_t)glyph << 32 | (uint64_t)detail;
}

float ui_glyph_kerning(ui_glyphs *glyphs, ui_font font, int previous, int glyph) {
    if (previous < 0) {
        return 0;
    }
    uint64_t key = make_key(font, glyph, previous);
    size_t at = hash(key) % KERNING_SLOTS;
    if (glyphs->kerning[at].key != key) {
        glyphs->kerning[at].key = key;
        glyphs->kerning[at].ems =
            (float)stbtt_GetGlyphKernAdvance(&glyphs->fonts[font], previous, glyph) *
            glyphs->em[font];
    }
    return glyphs->kerning[at].ems;
}

float ui_capital_height(const ui_glyphs *glyphs, ui_font font) {
    return glyphs->capital[font];
}

/* Finds a place for the slot's size: along a shelf, then down the page, then on the next page. */
static bool shelve(ui_glyphs *glyphs, slot *entry) {
    if (glyphs->shelf_x + entry->width > PAGE_SIDE) {
        glyphs->shelf_y += glyphs->shelf_height;
        glyphs->shelf_x = glyphs->shelf_height = 0;
    }
    if (glyphs->shelf_y + entry->height > PAGE_SIDE) {
        if (glyphs->page + 1 == MAX_PAGES) {
            return false;
        }
        glyphs->page++;
        glyphs->shelf_x = glyphs->shelf_y = glyphs->shelf_height = 0;
    }
    uint8_t **pixels = &glyphs->page_pixels[glyphs->page];
    if (!*pixels) {
        *pixels = calloc((size_t)PAGE_SIDE * PAGE_SIDE, 4);
        ui_texture_set(&glyphs->pages[glyphs->page], *pixels, PAGE_SIDE, PAGE_SIDE);
    }
    entry->page = (int16_t)glyphs->page;
    entry->x = (int16_t)glyphs->shelf_x;
    entry->y = (int16_t)glyphs->shelf_y;
    glyphs->shelf_x += entry->width;
    glyphs->shelf_height =
        entry->height > glyphs->shelf_height ? entry->height : glyphs->shelf_height;
    return *pixels != NULL;
}

static void copy_to_page(ui_glyphs *glyphs, const slot *entry, const uint8_t *coverage) {
    for (int y = 0; y < entry->height; y++) {
        uint8_t *row =
            glyphs->page_pixels[entry->page] + ((entry->y + y) * PAGE_SIDE + entry->x) * 4;
        for (int x = 0; x < entry->width; x++) {
            /* Blending stored values thins light text on dark; this gives some weight back. */
            int share = *coverage++;
            memset(row + x * 4, share + share * (255 - share) / 1024, 4);
        }
    }
    ui_texture *page = &glyphs->pages[entry->page];
    if (page->stale_bottom == 0 || entry->y < page->stale_top) {
        page->stale_top = entry->y;
    }
    if (entry->y + entry->height > page->stale_bottom) {
        page->stale_bottom = entry->y + entry->height;
    }
}

/* With a clear border of one pixel, so that neighbours never bleed in. */
static bool render(ui_glyphs *glyphs, ui_font font, int glyph, float size, float shift,
                   slot *entry) {
    const stbtt_fontinfo *info = &glyphs->fonts[font];
    float scale = size * glyphs->em[font];
    int left, top, right, bottom;
    stbtt_GetGlyphBitmapBoxSubpixel(info, glyph, scale, scale, shift, 0, &left, &top, &right,
                                    &bottom);
    int width = right - left + 2, height = bottom - top + 2;
    if (stbtt_IsGlyphEmpty(info, glyph) || width > PAGE_SIDE || height > PAGE_SIDE) {
        *entry = (slot){0};
        return true;
    }
    *entry = (slot){.width = (int16_t)width,
                    .height = (int16_t)height,
                    .left = (int16_t)(left - 1),
                    .top = (int16_t)(top - 1)};
    uint8_t *coverage = calloc(width, height);
    bool placed = coverage && shelve(glyphs, entry);
    if (placed) {
        stbtt_MakeGlyphBitmapSubpixel(info, coverage + width + 1, width - 2, height - 2, width,
                                      scale, scale, shift, 0, glyph);
        copy_to_page(glyphs, entry, coverage);
    }
    free(coverage);
    return placed;
}

ui_glyph_image ui_glyph_place(ui_glyphs *glyphs, ui_font font, int glyph, float size,
                              ui_point pen) {
    int quarters = (int)roundf(ui_clamp(size, 0.5F, LARGEST_RENDERED) * QUARTERS);
    float x = size > LARGEST_SHIFTED ? roundf(pen.x) : roundf(pen.x * QUARTERS) / QUARTERS;
    float shift = ui_clamp(x - floorf(x), 0, 1);
    uint64_t key = make_key(font, glyph, quarters * QUARTERS + (int)(shift * QUARTERS));
    size_t at = hash(key);
    while (glyphs->slots[at].key != 0 && glyphs->slots[at].key != key) {
        at = (at + 1) % SLOTS;
    }
    slot *entry = &glyphs->slots[at];
    if (entry->key == 0) {
        if (glyphs->slots_used == SLOTS - 1 ||
            !render(glyphs, font, glyph, (float)quarters / QUARTERS, shift, entry)) {
            return (ui_glyph_image){0};
        }
        entry->key = key;
        glyphs->slots_used++;
    }
    float stretch = fmaxf(size / LARGEST_RENDERED, 1);
    float width = entry->width, height = entry->height;
    return (ui_glyph_image){entry->width > 0 ? &glyphs->pages[entry->page] : NULL,
                            {floorf(x) + (float)entry->left * stretch,
                             roundf(pen.y) + (float)entry->top * stretch, width * stretch,
                             height * stretch},
                            {(float)entry->x / PAGE_SIDE, (float)entry->y / PAGE_SIDE,
                             width / PAGE_SIDE, height / PAGE_SIDE}};
}
