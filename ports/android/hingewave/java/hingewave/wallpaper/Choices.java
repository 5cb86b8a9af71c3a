package hingewave.wallpaper;

import android.content.Context;
import android.content.SharedPreferences;
import hingewave.common.Panel;

/** The settings, and what has been learnt of the hinge. Later releases must read these keys. */
final class Choices {
    private static final String[] MEMORY_KEYS = {
        "detents", "continuous", "innerLeast", "innerMost", "coverLeast", "coverMost",
    };

    private final SharedPreferences store;

    Choices(Context context) {
        store = context.getSharedPreferences("wallpaper", Context.MODE_PRIVATE);
    }

    /** An hw_phone_mode. */
    int mode() {
        return store.getInt("mode", 0);
    }

    void setMode(int mode) {
        store.edit().putInt("mode", mode).apply();
    }

    int movingHalf() {
        return store.getInt("movingHalf", Panel.USUAL_HALF);
    }

    void setMovingHalf(int edge) {
        store.edit().putInt("movingHalf", edge).apply();
    }

    /** NaN until calibrated. */
    float clearStart() {
        return store.getFloat("clearStart", Float.NaN);
    }

    void setClearStart(double degrees) {
        store.edit().putFloat("clearStart", (float) degrees).apply();
    }

    void forgetClearStart() {
        store.edit().remove("clearStart").apply();
    }

    float[] memory() {
        float[] memory = new float[Native.MEMORY_FIELDS];
        for (int i = 0; i < memory.length; i++) {
            memory[i] = store.getFloat(MEMORY_KEYS[i], 0);
        }
        return memory;
    }

    /** Android writes nothing if nothing has changed. */
    void setMemory(float[] memory) {
        SharedPreferences.Editor editor = store.edit();
        for (int i = 0; i < memory.length; i++) {
            editor.putFloat(MEMORY_KEYS[i], memory[i]);
        }
        editor.apply();
    }
}
