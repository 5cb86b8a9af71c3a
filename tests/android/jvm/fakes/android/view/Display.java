package android.view;

import android.util.DisplayMetrics;
import fake.World;

public class Display {
    public int getDisplayId() {
        return 0;
    }

    public int getRotation() {
        return World.phone.rotation;
    }

    public float getRefreshRate() {
        return (float) World.REFRESH_HZ;
    }

    public void getRealMetrics(DisplayMetrics metrics) {
        metrics.widthPixels = World.phone.metrics.widthPixels;
        metrics.heightPixels = World.phone.metrics.heightPixels;
    }
}
