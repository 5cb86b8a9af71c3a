package hingewave.common;

import android.content.Context;

/** The hinge angle sensor, which speaks only when the angle changes. */
public final class Hinge extends Sense {
    /** Sensor.TYPE_HINGE_ANGLE. */
    public static final int TYPE = 36;

    /** As fast as Android allows without a permission. */
    private static final int PERIOD_MICROSECONDS = 5000;

    private final Listener listener;
    private double time;
    private double degrees = Double.NaN;

    public interface Listener {
        void onAngle(double time, double degrees);
    }

    public Hinge(Context context, Listener listener) {
        super(context, TYPE, PERIOD_MICROSECONDS);
        this.listener = listener;
    }

    /** The last reading, or NaN. */
    public double degrees() {
        return degrees;
    }

    public double time() {
        return time;
    }

    @Override
    protected void onValues(double when, float[] values) {
        if (!Float.isNaN(values[0]) && !Float.isInfinite(values[0])) {
            time = when;
            degrees = values[0];
            listener.onAngle(time, degrees);
        }
    }

    /** The phone may be folded unseen, so the last reading no longer holds. */
    @Override
    protected void onDeaf() {
        degrees = Double.NaN;
    }
}
