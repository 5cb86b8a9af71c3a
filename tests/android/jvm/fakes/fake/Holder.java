package fake;

import android.view.Surface;
import android.view.SurfaceHolder;
import java.util.ArrayList;
import java.util.List;

/** A surface's life, in the order of calls that Android keeps. */
public final class Holder implements SurfaceHolder {
    private final List<Callback> callbacks = new ArrayList<>();
    private final Surface surface = new Surface();

    public void resize(int width, int height) {
        if (surface.window == 0) {
            surface.window = Windows.create();
            callbacks.forEach(callback -> callback.surfaceCreated(this));
        }
        Windows.resize(surface.window, width, height);
        callbacks.forEach(callback -> callback.surfaceChanged(this, 2, width, height));
        callbacks.forEach(callback -> ((Callback2) callback).surfaceRedrawNeeded(this));
    }

    public void destroy() {
        callbacks.forEach(callback -> callback.surfaceDestroyed(this));
        if (surface.window != 0 && !Windows.destroy(surface.window)) {
            throw new AssertionError("the app still holds a destroyed window");
        }
        surface.window = 0;
    }

    public long window() {
        return surface.window;
    }

    public int frames() {
        return Windows.frames(surface.window);
    }

    @Override
    public void addCallback(Callback callback) {
        callbacks.add(callback);
    }

    @Override
    public void removeCallback(Callback callback) {
        callbacks.remove(callback);
    }

    @Override
    public Surface getSurface() {
        return surface;
    }
}
