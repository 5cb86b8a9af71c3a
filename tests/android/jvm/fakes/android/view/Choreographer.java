package android.view;

import fake.World;

public class Choreographer {
    public interface FrameCallback {
        void doFrame(long nanoseconds);
    }

    public static Choreographer getInstance() {
        World.phone.requireMainThread();
        return new Choreographer();
    }

    public void postFrameCallbackDelayed(FrameCallback callback, long milliseconds) {
        World phone = World.phone;
        double due = phone.time + milliseconds / 1e3;
        double refresh = Math.floor(due * World.REFRESH_HZ + 1e-6) + 1;
        phone.post(refresh / World.REFRESH_HZ, callback, () -> {
            phone.wakings++;
            phone.lastWaking = phone.time;
            callback.doFrame(Math.round((phone.time - World.SECONDS_SLEPT) * 1e9));
        });
    }

    public void removeFrameCallback(FrameCallback callback) {
        World.phone.cancel(callback);
    }
}
