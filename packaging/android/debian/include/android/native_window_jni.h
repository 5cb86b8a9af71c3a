/* What we use of the NDK's header of this name. */
#pragma once

#include <jni.h>

typedef struct ANativeWindow ANativeWindow;

ANativeWindow *ANativeWindow_fromSurface(JNIEnv *java, jobject surface);
void ANativeWindow_release(ANativeWindow *window);
