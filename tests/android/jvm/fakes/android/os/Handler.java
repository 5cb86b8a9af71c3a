package android.os;

import fake.World;

public class Handler {
    public Handler(Looper looper) {
    }

    public boolean post(Runnable work) {
        World.phone.post(World.phone.time, this, work);
        return true;
    }

    public boolean postDelayed(Runnable work, long milliseconds) {
        World.phone.post(World.phone.time + milliseconds / 1e3, this, work);
        return true;
    }

    public void removeCallbacksAndMessages(Object token) {
        World.phone.cancel(this);
    }
}
