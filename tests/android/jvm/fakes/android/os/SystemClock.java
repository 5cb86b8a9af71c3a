package android.os;

import fake.World;

public class SystemClock {
    public static long elapsedRealtimeNanos() {
        return Math.round(World.phone.time * 1e9);
    }

    public static long elapsedRealtime() {
        return elapsedRealtimeNanos() / 1_000_000;
    }

    public static long uptimeMillis() {
        return elapsedRealtime() - 1000 * World.SECONDS_SLEPT;
    }
}
