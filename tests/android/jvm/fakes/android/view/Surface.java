package android.view;

public class Surface {
    /** The ANativeWindow, or 0. */
    public long window;
}
