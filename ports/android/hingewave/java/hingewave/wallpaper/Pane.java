package hingewave.wallpaper;

import android.view.Display;
import android.view.SurfaceHolder;
import hingewave.common.Sense;

/** A surface that shows the effect: a wallpaper's, or the preview in the settings. */
abstract class Pane implements SurfaceHolder.Callback2 {
    private final Stage stage;
    private final SurfaceHolder holder;
    private final Display display;
    private final boolean followsSlider;
    private long handle;
    private int width;
    private int height;
    private boolean visible;

    Pane(Stage stage, SurfaceHolder holder, Display display, boolean followsSlider) {
        this.stage = stage;
        this.holder = holder;
        this.display = display;
        this.followsSlider = followsSlider;
        holder.addCallback(this);
        stage.add(this);
    }

    /** Tells the model which panel is lit, and calls layOut(). */
    abstract void place(int surfaceWidth, int surfaceHeight);

    /** A choice of picture has been dealt with. */
    abstract void onPicture();

    final void place() {
        if (handle != 0) {
            place(width, height);
        }
    }

    final void layOut(boolean inner, int edge) {
        Native.layOut(handle, width, height, inner, edge);
    }

    final boolean isVisible() {
        return visible;
    }

    final void setVisible(boolean shown) {
        visible = shown;
        stage.review();
    }

    /** Returns when to draw next. */
    final double draw(double time, boolean afresh) {
        return handle == 0 ? Double.POSITIVE_INFINITY : Native.draw(handle, stage.pictures, time,
                display.getRefreshRate(), followsSlider, afresh);
    }

    final void close() {
        surfaceDestroyed(holder);
        holder.removeCallback(this);
        stage.remove(this);
    }

    @Override
    public final void surfaceCreated(SurfaceHolder same) {
    }

    /** The Surface object stays, but the window behind it may be another. */
    @Override
    public final void surfaceChanged(SurfaceHolder same, int format, int newWidth, int newHeight) {
        long old = handle;
        handle = newWidth > 0 && newHeight > 0 ? Native.open(holder.getSurface()) : 0;
        if (old != 0) {
            Native.close(old); // second, because closing the last pane frees every picture
        }
        width = newWidth;
        height = newHeight;
        place();
        stage.review();
    }

    /** Android holds the window back until this returns, so that it never shows an empty one. */
    @Override
    public final void surfaceRedrawNeeded(SurfaceHolder same) {
        draw(Sense.now(), true);
    }

    @Override
    public final void surfaceDestroyed(SurfaceHolder same) {
        if (handle != 0) {
            Native.close(handle);
            handle = 0;
        }
    }
}
