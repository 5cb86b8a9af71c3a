/* The models that `replay` and `render` play a trace through. */
#pragma once

#include <hingewave/phone.h>

#define PICTURE_MODELS "laptop|inner|cover|splash"

enum {
    MODEL_LAPTOP,
    MODEL_INNER,
    MODEL_COVER,
    MODEL_SPLASH,
    MODEL_GESTURES
};

static inline hw_phone_options model_phone_options(int model) {
    return (hw_phone_options){.mode = model == MODEL_SPLASH ? HW_MODE_SPLASH : HW_MODE_FOLD,
                              .panel = model == MODEL_COVER ? HW_PANEL_COVER : HW_PANEL_INNER};
}
