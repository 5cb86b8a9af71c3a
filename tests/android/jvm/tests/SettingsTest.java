package tests;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertTrue;

import android.view.SurfaceView;
import android.view.View;
import android.widget.RadioGroup;
import android.widget.SeekBar;
import android.widget.TextView;
import fake.Holder;
import fake.Windows;
import hingewave.wallpaper.SettingsActivity;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.After;
import org.junit.Test;

/** The settings screen, by the names in its layout. */
public class SettingsTest extends WallpaperRig {
    private static final int[] PREVIEW = {400, 260};

    private SettingsActivity settings;
    private Holder preview;

    private void open() {
        settings = new SettingsActivity();
        settings.launch(null);
        preview = ((SurfaceView) view("preview")).holder;
        preview.resize(PREVIEW[0], PREVIEW[1]);
        phone.run(0.1);
    }

    @After
    public void close() {
        preview.destroy();
        settings.end();
    }

    private View view(String name) {
        return settings.findViewById(phone.app.id("id", name));
    }

    private String text(String name) {
        assertTrue(name + " is hidden", view(name).isShown());
        return ((TextView) view(name)).getText().toString();
    }

    private void choose(String group, String button) {
        ((RadioGroup) view(group)).check(phone.app.id("id", button));
    }

    private void pick(File photo) throws InterruptedException {
        if (photo != null) {
            phone.documents.put("content://photos/1", photo);
        }
        view("pick").tap();
        settings.answer("content://photos/1");
        assertTrue(view("working").isShown());
        phone.await();
        phone.run(0.1);
        assertFalse(view("working").isShown());
        phone.documents.clear();
    }

    /** Red on the left as it is stored, and blue on the right. */
    private File twoColours(String name) throws IOException {
        BufferedImage image = new BufferedImage(40, 30, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.setColor(Color.RED);
        canvas.fillRect(0, 0, 20, 30);
        canvas.setColor(Color.BLUE);
        canvas.fillRect(20, 0, 20, 30);
        File file = folder.newFile(name);
        ImageIO.write(image, "png", file);
        return file;
    }

    private static String colourAt(Screen screen, int x, int y) {
        int colour = ByteBuffer.wrap(Windows.shown(screen.holder.window()))
                .getInt(4 * (y * screen.size[0] + x));
        return (colour >>> 24 > 240 ? "red" : "") + ((colour >> 8 & 255) > 240 ? "blue" : "");
    }

    private int[] keptSize() throws IOException {
        BufferedImage kept = ImageIO.read(new File(phone.files, "photo.jpg"));
        return new int[] {kept.getWidth(), kept.getHeight()};
    }

    @Test
    public void theSliderFoldsThePreview() {
        open();
        assertEquals("155°", text("slid"));
        assertShows(preview, PREVIEW, Part.LEFT, innerPose(155));
        ((SeekBar) view("slider")).drag(0.5);
        choose("halves", "right");
        phone.run(10);
        assertEquals("135°", text("slid"));
        assertShows(preview, PREVIEW, Part.RIGHT, innerPose(135));
        assertEquals(2, preview.frames());

        choose("modes", "splash");
        double slid = phone.time;
        ((SeekBar) view("slider")).drag(1);
        phone.hurry(0.4);
        assertShows(preview, PREVIEW, Part.RIGHT, water(slid));
        settings.setShown(false);
        assertTrue(phone.isIdle() && phone.listeners.isEmpty());
    }

    @Test
    public void choicesLastAndReachTheWallpaper() throws ReflectiveOperationException {
        open();
        choose("modes", "fold");
        choose("halves", "top");
        close();
        restartProcess();
        Screen home = home();
        phone.bend(90);
        phone.run(0.2);
        assertTrue("it is on its way", likeness(home.holder, INNER, Part.TOP, innerPose(90)) < 30);
        phone.hurry(0.8);
        home.shows(Part.TOP, innerPose(90));
        open();
        assertEquals(phone.app.id("id", "fold"), ((RadioGroup) view("modes")).checked);
        assertEquals(phone.app.id("id", "top"), ((RadioGroup) view("halves")).checked);
    }

    @Test
    public void aChangeOfModeLosesNoStepOfTheHinge() {
        open();
        Screen home = home();
        choose("modes", "splash");
        double bent = phone.time;
        phone.bend(90);
        phone.hurry(0.3);
        home.shows(Part.LEFT, water(bent));
    }

    @Test
    public void saysWhatTheHingeCanDo() throws ReflectiveOperationException {
        for (int run = 0; run < 2; run++) {
            open();
            assertTrue(text("notice").startsWith("Fold the phone a little"));
            for (int i = 0; i < 6; i++) {
                phone.bend(i % 2 == 0 ? 90 : 180);
            }
            close();
            restartProcess();
        }
        open();
        assertTrue(text("notice").startsWith("This hinge reports only 0, 90 and 180°"));
        assertFalse(view("calibrate").isShown());
        phone.bend(175);
        assertEquals("Now at 175°", text("reading"));
        assertTrue(text("notice").endsWith("follows your hand."));
        close();
        phone.sensors.clear();
        restartProcess();
        open();
        assertTrue(text("notice").startsWith("This phone has no hinge sensor"));
        assertFalse(view("reading").isShown() || view("calibrate").isShown());
    }

    @Test
    public void calibratesToWhereTheInnerPanelLightsUp() {
        open();
        view("calibrate").tap();
        assertEquals(List.of("Close and open the phone once, then try again."), phone.toasts);
        sweep(60, 0.4, 1);
        phone.light(COVER[0], COVER[1], 0);
        sweep(0, 0.2, 1);
        sweep(70, 0.2, 1);
        phone.light(INNER[0], INNER[1], 0);
        sweep(180, 0.4, 1);
        view("calibrate").tap();
        assertEquals("Calibrated: the picture starts to clear at 60°.", text("span"));
        phone.run(0.1);
        assertShows(preview, PREVIEW, Part.LEFT, 25, 1 - smoothstep((155 - 60) / 114.0));
        view("reset").tap();
        phone.run(0.1);
        assertShows(preview, PREVIEW, Part.LEFT, innerPose(155));
        assertFalse(view("reset").isShown());
    }

    @Test
    public void copiesAReportThatEndsInATrace() {
        open();
        sweep(80, 2, 1);
        view("copy").tap();
        String report = phone.clipboard;
        assertTrue(report, report.matches("(?s)Hingewave \\d.*Fake Foldable, Android 11\n"
                + ".*Fake hinge.*Renderer: GPU.*Last trouble: none\nReadings: continuous.*"
                + "\nt,angle\n0.000,143\n0.020,142\n.*\n1.260,80\n"));
    }

    @Test
    public void setsTheWallpaperByWhateverThePhoneOffers() {
        open();
        for (int i = 0; i < 2; i++) {
            view("set").tap();
            phone.unanswered.add(phone.started.get(i).words.get(0));
        }
        view("set").tap();
        assertEquals(List.of("android.service.wallpaper.CHANGE_LIVE_WALLPAPER",
                "android.service.wallpaper.extra.LIVE_WALLPAPER_COMPONENT="
                + "hingewave.wallpaper.FoldWallpaper"), phone.started.get(0).words);
        assertEquals(List.of("android.service.wallpaper.LIVE_WALLPAPER_CHOOSER"),
                phone.started.get(1).words);
        assertEquals(1, phone.toasts.size());
    }

    @Test
    public void usesTheFilePickerWhereThereIsNoPhotoPicker() {
        open();
        view("pick").tap();
        phone.unanswered.add("android.provider.action.PICK_IMAGES");
        view("pick").tap();
        settings.answer(null);
        assertEquals(List.of("android.provider.action.PICK_IMAGES", "image/*"),
                phone.started.get(0).words);
        assertEquals(List.of("android.intent.action.OPEN_DOCUMENT", "image/*",
                "android.intent.category.OPENABLE"), phone.started.get(1).words);
        assertFalse(view("working").isShown());
    }

    @Test
    public void takesAHugePhotoThatWasShotOnItsSide() throws IOException, InterruptedException {
        Screen home = home();
        open();
        pick(twoColours("huge.16320x12240.turned.png"));
        assertArrayEquals(new int[] {2700, 3600}, keptSize());
        assertEquals("red", colourAt(home, 500, 5));
        assertEquals("blue", colourAt(home, 5, 450));
        assertNotNull("Android was told the new colours", home.engine.colours);

        pick(twoColours("panorama.60000x2000.png"));
        assertArrayEquals(new int[] {2325, 894}, keptSize());
        view("drop").tap();
        phone.await();
        assertFalse(view("drop").isShown());
        assertEquals(0, phone.files.list().length);
    }

    @Test
    public void keepsThePhotoWhenAnotherCannotBeRead() throws IOException, InterruptedException {
        Screen home = home();
        open();
        byte[] before = Windows.shown(home.holder.window());
        pick(Files.writeString(folder.newFile().toPath(), "not a picture").toFile());
        pick(null); // the permission has lapsed
        assertEquals(2, phone.toasts.size());
        assertTrue(phone.toasts.get(0).endsWith("The wallpaper is unchanged."));
        assertArrayEquals(before, Windows.shown(home.holder.window()));
        assertArrayEquals(INNER, keptSize());
        assertEquals(1, phone.files.list().length);
    }
}
