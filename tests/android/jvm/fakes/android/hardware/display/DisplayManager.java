package android.hardware.display;

import android.os.Handler;
import android.view.Display;
import fake.World;

public class DisplayManager {
    public interface DisplayListener {
        void onDisplayChanged(int display);
    }

    public Display getDisplay(int id) {
        return new Display();
    }

    public void registerDisplayListener(DisplayListener listener, Handler handler) {
        World.phone.displayListeners.add(listener);
    }

    public void unregisterDisplayListener(DisplayListener listener) {
        World.phone.displayListeners.remove(listener);
    }
}
