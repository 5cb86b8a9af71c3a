package fake;

/** ../windows_jni.c: fake windows, and the reference. Pixels are RGBA, top row first. */
public final class Windows {
    static {
        System.loadLibrary("android");
    }

    private Windows() {
    }

    static native long create();

    static native void resize(long window, int width, int height);

    /** False if the app has not let go of it. */
    static native boolean destroy(long window);

    static native int frames(long window);

    public static native void damage(long window, boolean forGood);

    public static native void loseContext();

    public static native int liveContexts();

    public static native byte[] shown(long window);

    public static native byte[] testCard(int width, int height);

    /**
     * The last frame against the exact one, where {@code half} is an hw_half, {@code hinge} an
     * hw_hinge, and {@code state} holds the fields of an hw_pose or an hw_water.
     */
    public static native double decibels(long window, byte[] picture, int half, int hinge,
            double... state);
}
