package android.hardware;

public class SensorEvent {
    public final long timestamp;
    public final float[] values;

    public SensorEvent(long timestamp, float[] values) {
        this.timestamp = timestamp;
        this.values = values;
    }
}
