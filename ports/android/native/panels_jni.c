#include "panels.h"

#include "hingewave_common_Panel.h"

static struct { jfieldID width, height, inner, creased, edge; } fields;

static void find_fields(JNIEnv *java, jclass type) {
    fields.width = (*java)->GetFieldID(java, type, "width", "I");
    fields.height = (*java)->GetFieldID(java, type, "height", "I");
    fields.inner = (*java)->GetFieldID(java, type, "inner", "Z");
    fields.creased = (*java)->GetFieldID(java, type, "creased", "Z");
    fields.edge = (*java)->GetFieldID(java, type, "edge", "I");
}

JNIEXPORT jint JNICALL Java_hingewave_common_Panel_recognise(JNIEnv *java, jobject panel, jint seen,
                                                             jint quarter_turns, jfloat density,
                                                             jboolean own, jboolean has_hinge,
                                                             jdouble angle, jint moving_half) {
    if (!fields.edge) {
        find_fields(java, (*java)->GetObjectClass(java, panel));
    }
    display_facts display = {
        .width = (*java)->GetIntField(java, panel, fields.width),
        .height = (*java)->GetIntField(java, panel, fields.height),
        .quarter_turns = quarter_turns,
        .density = density,
        .own = own,
        .has_hinge = has_hinge,
        .angle = angle,
        .moving_half = moving_half,
    };
    panel_view view = recognise_panel(&display, &seen);
    (*java)->SetBooleanField(java, panel, fields.inner, view.inner);
    (*java)->SetBooleanField(java, panel, fields.creased, view.creased);
    (*java)->SetIntField(java, panel, fields.edge, view.edge);
    return seen;
}
