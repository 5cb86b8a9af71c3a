/* Native.java's methods. There is one phone, so there is one of everything here. */
#include "crop.h"
#include "painter.h"
#include "wallpaper.h"

#include "hingewave_wallpaper_Native.h"

#include <android/native_window_jni.h>
#include <stdio.h>
#include <string.h>

/* NOLINTBEGIN(misc-unused-parameters): JNI gives every function the class. */
#define NATIVE(type, name, ...)                                                                    \
    JNIEXPORT type JNICALL Java_hingewave_wallpaper_Native_##name(__VA_ARGS__)
#define JAVA JNIEnv *java, jclass type

enum {
    MEMORY_FIELDS = hingewave_wallpaper_Native_MEMORY_FIELDS
};

static wallpaper mind;
static painter hand;

static pane *pane_of(jlong handle) {
    return (pane *)handle; /* NOLINT(performance-no-int-to-ptr): Java can hold only numbers */
}

NATIVE(void, start, JAVA, jfloatArray stored, jdouble time) {
    jfloat fields[MEMORY_FIELDS];
    (*java)->GetFloatArrayRegion(java, stored, 0, MEMORY_FIELDS, fields);
    hw_phone_memory memory = {
        (int)fields[0], fields[1] != 0, {{fields[2], fields[3]}, {fields[4], fields[5]}}};
    wallpaper_init(&mind, memory, time);
    hand = (painter){0};
}

NATIVE(void, remember, JAVA, jfloatArray stored) {
    hw_phone_memory memory = hw_phone_memory_of(&mind.phone);
    const jfloat fields[MEMORY_FIELDS] = {
        (float)memory.detent_count,   memory.continuous,
        (float)memory.spans[0].least, (float)memory.spans[0].most,
        (float)memory.spans[1].least, (float)memory.spans[1].most};
    (*java)->SetFloatArrayRegion(java, stored, 0, MEMORY_FIELDS, fields);
}

NATIVE(void, configure, JAVA, jint mode, jdouble clear_start, jboolean reduced, jdouble time) {
    wallpaper_configure(&mind, (wallpaper_settings){(hw_phone_mode)mode, clear_start, reduced},
                        time);
}

NATIVE(void, setSeen, JAVA, jboolean seen, jdouble time) {
    wallpaper_set_seen(&mind, seen, time);
}

NATIVE(void, light, JAVA, jboolean inner, jdouble time) {
    wallpaper_light(&mind, inner ? HW_PANEL_INNER : HW_PANEL_COVER, time);
}

NATIVE(void, hear, JAVA, jdouble time, jdouble degrees) {
    wallpaper_hear(&mind, time, degrees);
}

NATIVE(void, turn, JAVA, jdouble time, jdouble x, jdouble y, jdouble z) {
    hw_phone_feed(&mind.phone, hw_turning(time, sqrt(x * x + y * y + z * z)));
}

NATIVE(void, slide, JAVA, jdouble time, jdouble degrees) {
    wallpaper_slide(&mind, time, degrees);
}

NATIVE(jboolean, needsGyroscope, JAVA, jdouble time) {
    hw_splash_state state = hw_phone_at(&mind.phone, time).splash_state;
    return state == HW_SPLASH_SPLASHING || state == HW_SPLASH_HOLDING;
}

NATIVE(jint, sensing, JAVA) {
    hw_phone_memory memory = hw_phone_memory_of(&mind.phone);
    return hw_phone_sensing(&memory);
}

NATIVE(jdouble, calibrate, JAVA) {
    return wallpaper_calibrate(&mind);
}

NATIVE(jstring, report, JAVA) {
    char text[4096];
    snprintf(text, sizeof text, "Renderer: %s\nLast trouble: %s\n", hand.renderer,
             hand.trouble.message[0] ? hand.trouble.message : "none");
    size_t used = strlen(text);
    wallpaper_report(&mind, text + used, sizeof text - used);
    for (char *c = text; *c; c++) {
        if (*c & 0x80) { /* a driver's words need not be UTF-8, and Java's must */
            *c = '?';
        }
    }
    return (*java)->NewStringUTF(java, text);
}

NATIVE(jlong, open, JAVA, jobject surface) {
    ANativeWindow *window = ANativeWindow_fromSurface(java, surface);
    pane *opened = window ? painter_open(&hand, window) : NULL;
    if (window && !opened) {
        ANativeWindow_release(window);
    }
    return (jlong)opened;
}

NATIVE(void, close, JAVA, jlong handle) {
    ANativeWindow *window = pane_of(handle)->native_window;
    painter_close(&hand, pane_of(handle));
    ANativeWindow_release(window);
}

NATIVE(void, layOut, JAVA, jlong handle, jint width, jint height, jboolean inner, jint edge) {
    hw_panel panel = inner ? HW_PANEL_INNER : HW_PANEL_COVER;
    painter_lay_out(&hand, pane_of(handle), (pane_layout){width, height, panel, edge & 3});
}

NATIVE(void, forgetPicture, JAVA) {
    painter_forget_picture(&hand);
}

typedef struct {
    JNIEnv *java;
    jobject pictures;
} caller;

/* The buffer's local reference keeps its pixels until the native method returns. */
static bool ask_for_picture(void *context, int width, int height, hw_image *picture) {
    const caller *from = context;
    JNIEnv *java = from->java;
    if ((*java)->ExceptionCheck(java)) {
        return false;
    }
    jmethodID pixels = (*java)->GetMethodID(java, (*java)->GetObjectClass(java, from->pictures),
                                            "pixels", "(II)Ljava/nio/ByteBuffer;");
    jobject buffer = (*java)->CallObjectMethod(java, from->pictures, pixels, width, height);
    if ((*java)->ExceptionCheck(java) || !buffer ||
        (*java)->GetDirectBufferCapacity(java, buffer) != 4LL * width * height) {
        return false;
    }
    *picture = (hw_image){(*java)->GetDirectBufferAddress(java, buffer), width, height, 4 * width,
                          HW_RGBA};
    return true;
}

NATIVE(jdouble, draw, JAVA, jlong handle, jobject pictures, jdouble time, jdouble refresh_hz,
       jboolean preview, jboolean afresh) {
    pane *window = pane_of(handle);
    hw_phone_view view = wallpaper_view(&mind, time, refresh_hz, preview);
    window->current &= !afresh;
    bool drawn = painter_draw(&hand, window, &view, ask_for_picture, &(caller){java, pictures});
    return drawn ? view.sleep_until : time + 1;
}

NATIVE(jintArray, crop, JAVA, jint width, jint height, jint panel_width, jint panel_height) {
    crop cut = panel_width ? crop_to_fill(width, height, panel_width, panel_height)
                           : crop_to_keep(width, height);
    const jint numbers[] = {cut.scaled_width, cut.scaled_height, cut.left,
                            cut.top,          cut.right,         cut.bottom};
    jintArray array = (*java)->NewIntArray(java, 6);
    if (array) {
        (*java)->SetIntArrayRegion(java, array, 0, 6, numbers);
    }
    return array;
}
/* NOLINTEND(misc-unused-parameters) */
