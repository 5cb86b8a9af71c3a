package android.os;

import fake.World;

public class SystemClock {
    public static long elapsedRealtimeNanos() {
        return Math.round(World.phone.time * 1e9);
    }
}
