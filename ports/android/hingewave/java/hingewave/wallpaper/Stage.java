package hingewave.wallpaper;

import android.content.Context;
import android.hardware.Sensor;
import android.net.Uri;
import android.os.Handler;
import android.os.Looper;
import android.os.SystemClock;
import android.provider.Settings;
import android.view.Choreographer;
import android.widget.Toast;
import hingewave.common.DisplayWatch;
import hingewave.common.Hinge;
import hingewave.common.Sense;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** What all panes share: sensors, settings and frames. With none in sight, it sleeps. */
final class Stage implements Hinge.Listener, Choreographer.FrameCallback {
    private static final int GYROSCOPE_MICROSECONDS = 50000;
    private static Stage only;

    final Context context;
    final Choices choices;
    final Pictures pictures;
    final Hinge hinge;
    private final Sense gyroscope;
    private final DisplayWatch displays;
    private final List<Pane> panes = new ArrayList<>();
    private final Executor background = Executors.newSingleThreadExecutor();
    private final Choreographer choreographer = Choreographer.getInstance();
    private boolean seen;
    private long sleptMilliseconds;

    private Stage(Context context) {
        this.context = context;
        choices = new Choices(context);
        pictures = new Pictures(context);
        hinge = new Hinge(context, this);
        gyroscope = new Sense(context, Sensor.TYPE_GYROSCOPE, GYROSCOPE_MICROSECONDS) {
            @Override
            protected void onValues(double time, float[] rates) {
                Native.turn(time, rates[0], rates[1], rates[2]);
            }
        };
        displays = new DisplayWatch(context) {
            @Override
            public void onDisplayChanged(int display) {
                refresh();
            }
        };
        Native.start(choices.memory(), Sense.now());
    }

    static Stage of(Context context) {
        if (only == null) {
            only = new Stage(context.getApplicationContext());
        }
        return only;
    }

    void add(Pane pane) {
        panes.add(pane);
    }

    void remove(Pane pane) {
        panes.remove(pane);
        review();
    }

    /** After a pane or a setting has changed. */
    void review() {
        boolean wasSeen = seen;
        seen = false;
        for (Pane pane : panes) {
            seen |= pane.isVisible();
        }
        boolean reducedMotion = Settings.Global.getFloat(context.getContentResolver(),
                Settings.Global.ANIMATOR_DURATION_SCALE, 1) == 0;
        Native.configure(choices.mode(), choices.clearStart(), reducedMotion, Sense.now());
        if (seen != wasSeen) {
            displays.listen(seen);
        }
        hinge.listen(seen);
        refresh();
        Native.setSeen(seen, Sense.now());

        float[] memory = new float[Native.MEMORY_FIELDS];
        Native.remember(memory);
        choices.setMemory(memory);
    }

    /** The photo is null for our own picture. */
    void choosePicture(final Uri photo) {
        background.execute(new Runnable() {
            @Override
            public void run() {
                if (photo == null) {
                    pictures.dropPhoto();
                }
                announcePicture(photo == null || pictures.keepPhoto(photo));
            }
        });
    }

    private void announcePicture(final boolean changed) {
        new Handler(Looper.getMainLooper()).post(new Runnable() {
            @Override
            public void run() {
                if (changed) {
                    Native.forgetPicture();
                } else {
                    Toast.makeText(context, R.string.bad_photo, Toast.LENGTH_LONG).show();
                }
                for (Pane pane : panes) {
                    pane.onPicture();
                }
                refresh();
            }
        });
    }

    @Override
    public void onAngle(double time, double degrees) {
        Native.hear(time, degrees);
        refresh();
    }

    /** Asks for a frame, which is drawn only if it differs from the last. */
    void refresh() {
        for (Pane pane : panes) {
            if (pane.isVisible()) {
                pane.place();
            }
        }
        wakeIn(seen ? 0 : Double.POSITIVE_INFINITY);
    }

    @Override
    public void doFrame(long frameNanoseconds) {
        // The frames' clock stops while the phone sleeps. Rounding must not make the gap jitter.
        long gap = SystemClock.elapsedRealtime() - SystemClock.uptimeMillis();
        sleptMilliseconds = Math.abs(gap - sleptMilliseconds) > 2 ? gap : sleptMilliseconds;
        double time = frameNanoseconds / 1e9 + sleptMilliseconds / 1e3;
        double next = Double.POSITIVE_INFINITY;
        for (Pane pane : panes) {
            if (pane.isVisible()) {
                next = Math.min(next, pane.draw(time, false));
            }
        }
        wakeIn(next - Sense.now());
    }

    private void wakeIn(double seconds) {
        gyroscope.listen(seen && !Double.isInfinite(seconds) && Native.needsGyroscope(Sense.now()));
        choreographer.removeFrameCallback(this);
        if (!Double.isInfinite(seconds)) {
            choreographer.postFrameCallbackDelayed(this, Math.max(0, (long) (seconds * 1000)));
        }
    }
}
