package fake;

import android.content.Intent;
import android.hardware.Sensor;
import android.hardware.SensorEvent;
import android.hardware.SensorEventListener;
import android.hardware.display.DisplayManager;
import android.util.DisplayMetrics;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** The phone behind the fake Android classes. Its clock moves only in run(). */
public final class World {
    public static final double REFRESH_HZ = 60;
    public static final long SECONDS_SLEPT = 900;
    public static World phone;

    public final Map<Integer, Sensor> sensors = new HashMap<>();
    public final Map<SensorEventListener, Sensor> listeners = new HashMap<>();
    public final List<DisplayManager.DisplayListener> displayListeners = new ArrayList<>();
    public final DisplayMetrics metrics = new DisplayMetrics();
    public final Map<String, Map<String, Object>> preferences = new HashMap<>();
    /** What other apps provide, by address, and the actions that none of them answers. */
    public final Map<String, File> documents = new HashMap<>();
    public final Set<String> unanswered = new HashSet<>();
    public final List<Intent> started = new ArrayList<>();
    public final List<String> toasts = new ArrayList<>();
    public final File files;
    public final App app;
    public volatile double time = 1000;
    public int rotation;
    public int lastRequest;
    public int wakings;
    public double lastWaking;
    public int decodings;
    public float animatorScale = 1;
    public String clipboard;
    /** What the hinge repeats to a new listener; NaN for one that waits until it moves. */
    public float angle = Float.NaN;

    private final Thread mainThread = Thread.currentThread();
    private final PriorityBlockingQueue<Task> tasks = new PriorityBlockingQueue<>(16,
            Comparator.comparingDouble(Task::due).thenComparingLong(Task::order));
    private final Semaphore fromElsewhere = new Semaphore(0);
    private long posted;

    private record Task(double due, long order, Object owner, Runnable work) {
    }

    public World(App app, File files) {
        this.app = app;
        this.files = files;
        phone = this;
    }

    public synchronized void post(double due, Object owner, Runnable work) {
        tasks.add(new Task(due, posted++, owner, work));
        fromElsewhere.release(Thread.currentThread() == mainThread ? 0 : 1);
    }

    public void cancel(Object owner) {
        tasks.removeIf(task -> task.owner() == owner);
    }

    public boolean isIdle() {
        return tasks.isEmpty();
    }

    public void run(double seconds) {
        double end = time + seconds;
        while (!tasks.isEmpty() && tasks.peek().due() <= end) {
            Task task = tasks.poll();
            time = Math.max(time, task.due());
            task.work().run();
        }
        time = end;
    }

    /** As run(), on a phone so busy that all but the last frames are dropped: cheap to draw. */
    public void hurry(double seconds) {
        time += seconds - 0.05;
        run(0.05);
    }

    /** Waits for another thread to post something, and runs it. */
    public void await() throws InterruptedException {
        if (!fromElsewhere.tryAcquire(2, TimeUnit.MINUTES)) {
            throw new AssertionError("no other thread has posted anything");
        }
        run(0);
    }

    public void requireMainThread() {
        if (Thread.currentThread() != mainThread) {
            throw new IllegalStateException("called off the main thread");
        }
    }

    public void fit(int type) {
        sensors.put(type, new Sensor(type));
    }

    public boolean isHeard(int type) {
        return listeners.containsValue(sensors.get(type));
    }

    public void sense(int type, double age, float... values) {
        for (SensorEventListener listener : List.copyOf(listeners.keySet())) {
            if (listeners.get(listener) == sensors.get(type)) {
                listener.onSensorChanged(new SensorEvent(Math.round((time - age) * 1e9), values));
            }
        }
    }

    /** The hinge reports only changes. */
    public void bend(double degrees) {
        if ((float) degrees != angle) {
            angle = (float) degrees;
            sense(Sensor.TYPE_HINGE_ANGLE, 0, angle);
        }
    }

    public void light(int width, int height, int quarterTurns) {
        metrics.widthPixels = width;
        metrics.heightPixels = height;
        rotation = quarterTurns;
        List.copyOf(displayListeners).forEach(listener -> listener.onDisplayChanged(0));
    }
}
