/* Our side of reading a picture: its size, transparency, inks, orientation and profile. */
#include "fuzz.h"

#include "media/picture.h"

#include <stdlib.h>

bool fuzz(fuzz_input input, hw_error *error) {
    hw_image picture;
    color_profile profile = {0};
    if (!picture_load(&picture, &profile, fuzz_file(input, "picture"), error)) {
        REQUIRE(!picture.pixels && !profile.bytes);
        return false;
    }
    REQUIRE(picture.width > 0 && picture.height > 0);
    REQUIRE(picture.width <= PICTURE_MAX_PIXELS / picture.height);
    for (int y = 0; y < picture.height; y++) {
        const uint8_t *row = picture_row(&picture, y);
        REQUIRE(row[3] == 255 && row[picture.width * 4 - 1] == 255);
    }
    REQUIRE(!profile.bytes == !profile.size);
    free(profile.bytes);
    picture_free(&picture);
    return true;
}
