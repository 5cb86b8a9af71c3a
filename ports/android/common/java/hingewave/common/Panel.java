package hingewave.common;

import android.content.Context;
import android.content.SharedPreferences;
import android.util.DisplayMetrics;
import android.view.Display;

/** The lit panel, as native/panels.h recognises it. */
public final class Panel {
    /** The edges, numbered as hw_hinge. */
    public static final int BOTTOM = 0;
    public static final int TOP = 1;
    public static final int LEFT = 2;
    public static final int RIGHT = 3;
    public static final int USUAL_HALF = -1;

    static {
        System.loadLibrary("hingewave_panels");
    }

    public final int width;
    public final int height;
    private boolean inner;
    private boolean creased;
    private int edge;

    private Panel(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** The whole of a display. */
    public static Panel of(Context context, Display display, Hinge hinge, int movingHalf) {
        DisplayMetrics metrics = new DisplayMetrics();
        display.getRealMetrics(metrics);
        return sized(context, display, hinge, movingHalf, metrics.widthPixels, metrics.heightPixels,
                display.getDisplayId() == Display.DEFAULT_DISPLAY);
    }

    /** A surface that fills one of the phone's {@code own} panels, or only imitates one. */
    public static Panel sized(Context context, Display display, Hinge hinge, int movingHalf,
            int width, int height, boolean own) {
        SharedPreferences memory = context.getSharedPreferences("panels", Context.MODE_PRIVATE);
        Panel panel = new Panel(width, height);
        int before = memory.getInt("seen", 0);
        int seen = panel.recognise(before, display.getRotation(),
                context.getResources().getDisplayMetrics().density, own, hinge.sensor() != null,
                hinge.degrees(), movingHalf);
        if (seen != before) {
            memory.edit().putInt("seen", seen).apply();
        }
        return panel;
    }

    public boolean isInner() {
        return inner;
    }

    public boolean isCreased() {
        return creased;
    }

    /** Where an inner panel's moving half is, or a cover's hinge. */
    public int edge() {
        return edge;
    }

    private native int recognise(int seen, int quarterTurns, float density, boolean own,
            boolean hasHinge, double angle, int movingHalf);
}
