package hingewave.wallpaper;

import android.view.Surface;

/** The C in ports/android/native. All but crop() belongs to the main thread. Times are seconds. */
final class Native {
    static final int MEMORY_FIELDS = 6;

    static {
        System.loadLibrary("hingewave_wallpaper");
    }

    private Native() {
    }

    static native void start(float[] memory, double time);

    static native void remember(float[] memory);

    static native void configure(int mode, double clearStart, boolean reducedMotion, double time);

    static native void setSeen(boolean seen, double time);

    static native void light(boolean inner, double time);

    static native void hear(double time, double degrees);

    static native void turn(double time, double x, double y, double z);

    static native void slide(double time, double degrees);

    static native boolean needsGyroscope(double time);

    /** An hw_sensing. */
    static native int sensing();

    /** The angle at which to start clearing, or NaN. */
    static native double calibrate();

    static native String report();

    /** A pane, or 0 if the surface is gone already. */
    static native long open(Surface surface);

    static native void close(long pane);

    static native void layOut(long pane, int width, int height, boolean inner, int edge);

    static native void forgetPicture();

    /** Draws if the frame has changed, or {@code afresh}. Returns when to call again. */
    static native double draw(long pane, Pictures pictures, double time, double refreshHz,
            boolean preview, boolean afresh);

    /** The fields of a crop that fills the panel; for a panel of 0 by 0, of the crop to keep. */
    static native int[] crop(int width, int height, int panelWidth, int panelHeight);
}
