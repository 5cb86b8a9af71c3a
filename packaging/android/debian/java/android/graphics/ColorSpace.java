package android.graphics;

/** API 26. */
public abstract class ColorSpace {
    public enum Named { SRGB }

    public static native ColorSpace get(Named name);
}
