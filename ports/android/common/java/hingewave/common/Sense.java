package hingewave.common;

import android.content.Context;
import android.hardware.Sensor;
import android.hardware.SensorEvent;
import android.hardware.SensorEventListener;
import android.hardware.SensorManager;
import android.os.SystemClock;
import java.util.List;

/** A sensor that the phone may lack, heard on the main thread. */
public abstract class Sense implements SensorEventListener {
    /** Older than this, a time stamp is a remembered reading's, or is on another clock. */
    private static final double OLDEST_SECONDS = 0.25;

    private final SensorManager manager;
    private final Sensor sensor;
    private final int periodMicroseconds;
    private boolean listening;

    protected Sense(Context context, int type, int periodMicroseconds) {
        manager = (SensorManager) context.getSystemService(Context.SENSOR_SERVICE);
        // getDefaultSensor() finds only one of the waking and the non-waking kind.
        List<Sensor> sensors = manager.getSensorList(type);
        sensor = sensors.isEmpty() ? null : sensors.get(0);
        this.periodMicroseconds = periodMicroseconds;
    }

    /** Seconds on the sensors' clock, which runs on while the phone sleeps. */
    public static double now() {
        return SystemClock.elapsedRealtimeNanos() / 1e9;
    }

    /** Null where the phone has none. */
    public final Sensor sensor() {
        return sensor;
    }

    public final void listen(boolean wanted) {
        if (sensor == null || wanted == listening) {
            return;
        }
        if (wanted) {
            listening = manager.registerListener(this, sensor, periodMicroseconds);
        } else {
            manager.unregisterListener(this);
            listening = false;
            onDeaf();
        }
    }

    protected abstract void onValues(double time, float[] values);

    protected void onDeaf() {
    }

    @Override
    public final void onSensorChanged(SensorEvent event) {
        double now = now();
        double time = event.timestamp / 1e9;
        onValues(time <= now && time > now - OLDEST_SECONDS ? time : now, event.values);
    }

    @Override
    public final void onAccuracyChanged(Sensor changed, int accuracy) {
    }
}
