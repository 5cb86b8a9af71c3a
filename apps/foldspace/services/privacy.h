/* Takes out of a text what must not be kept or sent. Both work in place, and never lengthen it. */
#pragma once

#include "services/config.h"

/* Each key, and any piece of one 12 letters long, becomes "[key]". Keys under 8 letters, such as
 * the stand-ins that local servers take, are left. True if it found any. */
bool privacy_hide_keys(const services_config *config, char *text);

/* Paths lose their folders, and the user's name becomes "~" wherever it stands as a word. */
void privacy_hide_user(char *text);
