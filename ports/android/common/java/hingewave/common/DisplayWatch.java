package hingewave.common;

import android.content.Context;
import android.hardware.display.DisplayManager;

/** Hears what no surface or layout does: half a turn, which changes no size. */
public abstract class DisplayWatch implements DisplayManager.DisplayListener {
    private final DisplayManager manager;

    protected DisplayWatch(Context context) {
        manager = (DisplayManager) context.getSystemService(Context.DISPLAY_SERVICE);
    }

    public final void listen(boolean wanted) {
        manager.unregisterDisplayListener(this);
        if (wanted) {
            manager.registerDisplayListener(this, null);
        }
    }

    @Override
    public final void onDisplayAdded(int display) {
    }

    @Override
    public final void onDisplayRemoved(int display) {
    }
}
