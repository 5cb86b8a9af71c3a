package tests;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import android.graphics.Bitmap;
import android.hardware.Sensor;
import android.service.wallpaper.WallpaperService;
import fake.App;
import fake.Holder;
import fake.Windows;
import fake.World;
import hingewave.wallpaper.FoldWallpaper;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.rules.TemporaryFolder;

/** A foldable with few pixels, whose photo is the test card; and what its frames should be. */
public abstract class WallpaperRig {
    static final int HINGE = Sensor.TYPE_HINGE_ANGLE;
    static final int GYROSCOPE = Sensor.TYPE_GYROSCOPE;
    static final int[] INNER = {552, 460};
    static final int[] COVER = {270, 524};
    static final double LEAD = 2 / World.REFRESH_HZ;

    /** What folds: as hw_half, or a whole cover by the edge of its hinge. */
    enum Part { COVER_LEFT, LEFT, TOP, RIGHT, BOTTOM, COVER_TOP }

    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    World phone;
    final List<Screen> screens = new ArrayList<>();

    /** An engine and its surface. */
    final class Screen {
        final Holder holder = new Holder();
        final WallpaperService.Engine engine = new FoldWallpaper().onCreateEngine();
        int[] size;

        Screen(int[] first, boolean preview) {
            screens.add(this);
            engine.preview = preview;
            engine.onCreate(holder);
            size = first;
            holder.resize(size[0], size[1]);
            engine.onVisibilityChanged(true);
        }

        void light(int[] panel, int quarterTurns) {
            size = panel;
            phone.light(size[0], size[1], quarterTurns);
            holder.resize(size[0], size[1]);
        }

        void close() {
            screens.remove(this);
            engine.onVisibilityChanged(false);
            holder.destroy();
            engine.onDestroy();
        }

        void shows(Part part, double... state) {
            assertShows(holder, size, part, state);
        }

        void showsThePicture() {
            assertTrue("the frame is the picture, bit for bit",
                    Arrays.equals(picture(size), Windows.shown(holder.window())));
        }

        /** Into build/android/frames, to be looked at. */
        void keep(String name) {
            save(Windows.shown(holder.window()), size,
                    new File(System.getProperty("android.build"), "frames/" + name + ".png"));
        }
    }

    @Before
    public void makePhone() throws IOException, ReflectiveOperationException {
        phone = new World(new App("hingewave", "hingewave.wallpaper"), folder.newFolder());
        phone.metrics.density = 0.75f;
        phone.light(INNER[0], INNER[1], 0);
        phone.fit(HINGE);
        phone.fit(GYROSCOPE);
        phone.angle = 180;
        save(Windows.testCard(INNER[0], INNER[1]), INNER, new File(phone.files, "photo.jpg"));
        restartProcess();
    }

    @After
    public void leaveNothingBehind() {
        List.copyOf(screens).forEach(Screen::close);
        assertEquals(0, Windows.liveContexts());
        assertTrue(phone.listeners.isEmpty() && phone.displayListeners.isEmpty() && phone.isIdle());
    }

    void restartProcess() throws ReflectiveOperationException {
        List.copyOf(screens).forEach(Screen::close);
        Field only = Class.forName("hingewave.wallpaper.Stage").getDeclaredField("only");
        only.setAccessible(true);
        only.set(null, null);
    }

    Screen home() {
        Screen home = new Screen(new int[] {phone.metrics.widthPixels, phone.metrics.heightPixels},
                false);
        phone.run(0.1);
        return home;
    }

    /** Moves evenly, with a reading every 20 ms in multiples of {@code step}. */
    void sweep(double to, double seconds, double step) {
        double from = phone.angle;
        int readings = (int) Math.round(seconds / 0.02);
        for (int i = 1; i <= readings; i++) {
            phone.run(0.02);
            phone.bend(step * Math.round((from + (to - from) * i / readings) / step));
        }
    }

    /** Arrives slowly, and waits until the estimate has settled. */
    void holdAt(double angle) {
        sweep(angle + Math.signum(phone.angle - angle) * 2, 0.2, 1);
        sweep(angle, 0.2, 1);
        phone.hurry(1);
    }

    void assertAsleep(Screen screen) {
        int frames = screen.holder.frames();
        int wakings = phone.wakings;
        phone.run(60);
        assertEquals("frames", frames, screen.holder.frames());
        assertEquals("wakings", wakings, phone.wakings);
        assertTrue("the gyroscope is off", !phone.isHeard(GYROSCOPE));
    }

    static double smoothstep(double share) {
        double x = Math.max(0, Math.min(1, share));
        return x * x * (3 - 2 * x);
    }

    static double[] innerPose(double angle) {
        return new double[] {180 - angle, 1 - smoothstep((angle - 100) / 74)};
    }

    /** In the last frame, of a splash that began at a time and has not begun to drain. */
    double[] water(double since) {
        double age = phone.lastWaking + LEAD - since;
        return new double[] {smoothstep(age / 0.25), Math.min(1, age / 1.2), age * 0.4 % 1};
    }

    static byte[] picture(int[] size) {
        return Bitmap.TAKEN.get(size[0] + "x" + size[1]);
    }

    static double likeness(Holder holder, int[] size, Part part, double... state) {
        return Windows.decibels(holder.window(), picture(size), part.ordinal() % 5,
                part == Part.COVER_TOP ? 1 : 2, state);
    }

    static void assertShows(Holder holder, int[] size, Part part, double... state) {
        double decibels = likeness(holder, size, part, state);
        System.out.printf("%4d x %-4d %-10s %s %5.1f dB%n", size[0], size[1], part,
                state.length == 2 ? "fold  " : "splash", decibels);
        assertTrue(decibels + " dB", decibels >= 50);
    }

    static void save(byte[] pixels, int[] size, File file) {
        BufferedImage image = new BufferedImage(size[0], size[1], BufferedImage.TYPE_INT_RGB);
        ByteBuffer colours = ByteBuffer.wrap(pixels);
        for (int i = 0; i < size[0] * size[1]; i++) {
            image.setRGB(i % size[0], i / size[0], colours.getInt() >> 8);
        }
        file.getParentFile().mkdirs();
        try {
            ImageIO.write(image, "png", file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
