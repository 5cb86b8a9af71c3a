package android.content.res;

import android.util.DisplayMetrics;
import fake.World;

public class Resources {
    public DisplayMetrics getDisplayMetrics() {
        return World.phone.metrics;
    }
}
