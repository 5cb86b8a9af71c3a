package android.hardware;

public record Sensor(int type) {
    public static final int TYPE_GYROSCOPE = 4;
    public static final int TYPE_HINGE_ANGLE = 36;

    public String getName() {
        return "Fake hinge";
    }

    public String getVendor() {
        return "the tests";
    }

    public float getResolution() {
        return 1;
    }

    public float getMaximumRange() {
        return 180;
    }
}
