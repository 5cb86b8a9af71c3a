package tests;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import fake.Windows;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.Test;

/** The wallpaper as Android hides it, turns it, and takes things away. */
public class SurfaceTest extends WallpaperRig {
    @Test
    public void neitherListensNorDrawsWhileHidden() {
        Screen home = home();
        sweep(160, 0.2, 1);
        home.engine.onVisibilityChanged(false);
        assertFalse(phone.isHeard(HINGE));
        int frames = home.holder.frames();
        sweep(180, 0.2, 1);
        assertAsleep(home);
        assertEquals(frames, home.holder.frames());
        home.engine.onVisibilityChanged(true);
        phone.run(0.02);
        home.showsThePicture();
    }

    @Test
    public void keepsTheSameHalfMovingHoweverThePhoneIsTurned() {
        phone.angle = 150;
        Screen home = home();
        int[] turned = {INNER[1], INNER[0]};
        home.light(turned, 1);
        home.shows(Part.BOTTOM, innerPose(150));
        phone.light(turned[0], turned[1], 3); // half a turn changes no surface
        phone.run(0.02);
        home.shows(Part.TOP, innerPose(150));
        home.light(INNER, 2);
        home.shows(Part.RIGHT, innerPose(150));
    }

    @Test
    public void survivesTheLossOfItsContextAndOfItsSurface() {
        Screen home = home();
        sweep(170, 0.1, 1);
        Windows.loseContext();
        int frames = home.holder.frames();
        phone.run(0.02);
        assertEquals("not one frame is missed", frames + 1, home.holder.frames());
        int decodings = phone.decodings;
        Windows.damage(home.holder.window(), false);
        holdAt(150);
        home.shows(Part.LEFT, innerPose(150));
        assertEquals("a lost surface costs no picture", decodings, phone.decodings);

        Windows.damage(home.holder.window(), true);
        sweep(140, 0.1, 1);
        home.holder.destroy();
        holdAt(135);
        home.light(INNER, 0);
        home.shows(Part.LEFT, innerPose(135));
    }

    @Test
    public void sharesOnePictureBetweenHomeAndLockScreens() {
        Screen home = home();
        Screen lock = home();
        assertEquals(1, phone.decodings);
        assertEquals(1, phone.listeners.size());
        home.engine.onVisibilityChanged(false);
        holdAt(150);
        lock.shows(Part.LEFT, innerPose(150));
        assertEquals(1, home.holder.frames());
        lock.close();
        home.engine.onVisibilityChanged(true);
        sweep(180, 0.2, 1);
        phone.hurry(1);
        home.showsThePicture();
    }

    @Test
    public void learnsNothingFromTheShapeOfAPreview() {
        phone.light(270, 660, 0);
        new Screen(INNER, true).close();
        phone.angle = 160;
        home().shows(Part.TOP, innerPose(160));
    }

    @Test
    public void remembersThatTheHingeIsContinuous() throws ReflectiveOperationException {
        home();
        sweep(170, 0.1, 1);
        restartProcess();
        phone.angle = 90;
        home().shows(Part.LEFT, innerPose(90));
    }

    @Test
    public void showsOurOwnPictureIfThePhotoIsDamaged() throws IOException {
        Files.writeString(new File(phone.files, "photo.jpg").toPath(), "not a picture");
        Screen home = home();
        home.showsThePicture();
        assertTrue("the sun", (home.engine.onComputeColors().middle() & 0xFF0000) >= 0xF00000);
        phone.bend(90);
        phone.hurry(0.55);
        home.keep("splash");
    }
}
