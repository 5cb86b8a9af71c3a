/* libandroid's two functions, and the methods of fake.Windows. */
#include "../fake_window.h"

#include "fake_Windows.h"
#include "fold/pictures.h"
#include "fold/reference.h"

#include <android/native_window_jni.h>
#include <stdlib.h>

/* NOLINTBEGIN(misc-unused-parameters): JNI gives every function the class. */
#define JAVA JNIEnv *java, jclass type

static ANativeWindow *window_of(jlong handle) {
    return (ANativeWindow *)handle; /* NOLINT(performance-no-int-to-ptr): Java holds a number */
}

ANativeWindow *ANativeWindow_fromSurface(JNIEnv *java, jobject surface) {
    jfieldID field =
        (*java)->GetFieldID(java, (*java)->GetObjectClass(java, surface), "window", "J");
    ANativeWindow *window = window_of((*java)->GetLongField(java, surface, field));
    if (window) {
        window->references++;
    }
    return window;
}

void ANativeWindow_release(ANativeWindow *window) {
    window->references--;
}

jlong Java_fake_Windows_create(JAVA) {
    return (jlong)calloc(1, sizeof(ANativeWindow));
}

void Java_fake_Windows_resize(JAVA, jlong window, jint width, jint height) {
    window_of(window)->width = width;
    window_of(window)->height = height;
}

jboolean Java_fake_Windows_destroy(JAVA, jlong handle) {
    ANativeWindow *window = window_of(handle);
    if (window->references != 0 || window->surface) {
        return false;
    }
    fake_window_free(window);
    free(window);
    return true;
}

jint Java_fake_Windows_frames(JAVA, jlong window) {
    return window_of(window)->frames;
}

void Java_fake_Windows_damage(JAVA, jlong window, jboolean for_good) {
    window_of(window)->broken = true;
    window_of(window)->abandoned = for_good;
}

void Java_fake_Windows_loseContext(JAVA) {
    fake_lose_context();
}

jint Java_fake_Windows_liveContexts(JAVA) {
    return fake_live_contexts();
}

static jbyteArray to_java(JNIEnv *java, const hw_image *image) {
    int row = 4 * image->width;
    jbyteArray bytes = (*java)->NewByteArray(java, row * image->height);
    for (int y = 0; y < image->height && !(*java)->ExceptionCheck(java); y++) {
        (*java)->SetByteArrayRegion(java, bytes, y * row, row, (jbyte *)pixel_at(image, 0, y));
    }
    return bytes;
}

jbyteArray Java_fake_Windows_shown(JAVA, jlong window) {
    return to_java(java, &window_of(window)->shown);
}

jbyteArray Java_fake_Windows_testCard(JAVA, jint width, jint height) {
    hw_image card = test_card(width, height);
    jbyteArray bytes = to_java(java, &card);
    free(card.pixels);
    return bytes;
}

jdouble Java_fake_Windows_decibels(JAVA, jlong handle, jbyteArray pixels, jint half, jint hinge,
                                   jdoubleArray state) {
    const ANativeWindow *window = window_of(handle);
    const hw_image *shown = &window->shown;
    if (shown->width != window->width || shown->height != window->height) {
        return 0;
    }
    hw_fold_options options = {
        .half = (hw_half)half,
        .hinge = (hw_hinge)hinge,
        .tuning = {.eye_distance = 2, .max_blur = 0.036, .blur_floor = 0.3, .darken_gain = 2}};
    hw_image picture = {(uint8_t *)(*java)->GetByteArrayElements(java, pixels, NULL), shown->width,
                        shown->height, 4 * shown->width, HW_RGBA};
    jdouble *given = (*java)->GetDoubleArrayElements(java, state, NULL);
    exact_frame exact =
        (*java)->GetArrayLength(java, state) == 2
            ? reference_fold(&picture, &options, (hw_pose){given[0], given[1]})
            : reference_splash(&picture, &options, (hw_water){given[0], given[1], given[2], 0});
    double likeness = decibels(&exact, shown, 0, shown->height);
    free(exact.colours);
    (*java)->ReleaseDoubleArrayElements(java, state, given, JNI_ABORT);
    (*java)->ReleaseByteArrayElements(java, pixels, (jbyte *)picture.pixels, JNI_ABORT);
    return likeness;
}
/* NOLINTEND(misc-unused-parameters) */
