package tests;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.File;
import org.junit.Test;

/** The wallpaper under each kind of hinge sensor. */
public class HingeTest extends WallpaperRig {
    /** How far the frame's pose is from that of the true angle at the time it will be seen. */
    private double degreesOff(Screen home, double angleNow, double speed) {
        double seen = angleNow + speed * (phone.lastWaking + LEAD - phone.time);
        double best = 0;
        double bestOff = Double.NaN;
        for (double off = -5; off <= 5; off++) {
            double decibels = likeness(home.holder, home.size, Part.LEFT, innerPose(seen + off));
            bestOff = decibels > best ? off : bestOff;
            best = Math.max(best, decibels);
        }
        return Math.abs(bestOff);
    }

    @Test
    public void followsAContinuousSweepWithoutTrailing() {
        Screen home = home();
        home.showsThePicture();
        sweep(144, 0.4, 0.01);
        assertEquals("the last reading alone would be 3 or more behind", 0,
                degreesOff(home, 144, -90), 1);
        holdAt(135);
        home.shows(Part.LEFT, innerPose(135));
        assertFalse(phone.isHeard(GYROSCOPE));
        sweep(180, 0.3, 0.01);
        phone.hurry(2);
        home.showsThePicture();
        assertAsleep(home);
    }

    @Test
    public void glidesThroughStepsOfFiveDegrees() {
        Screen home = home();
        sweep(160, 0.4, 5);
        int frames = home.holder.frames();
        sweep(140, 0.4, 5);
        assertEquals("a new frame at every refresh, from four readings", 24,
                home.holder.frames() - frames, 1);
        assertEquals(0, degreesOff(home, 140, -50), 2);
        phone.hurry(1.2);
        assertEquals("at rest it stays within the step", 0, degreesOff(home, 140, 0), 2.5);
    }

    @Test
    public void drawsNothingWhileHeldHalfOpenAndThenClears() {
        Screen home = home();
        holdAt(150);
        int frames = home.holder.frames();
        phone.run(0.3);
        assertEquals("the estimate's last creep takes one frame at most", frames,
                home.holder.frames(), 1);
        int wakings = phone.wakings;
        frames = home.holder.frames();
        phone.run(0.3);
        assertEquals(wakings, phone.wakings);
        assertEquals(frames, home.holder.frames());
        phone.run(1.5);
        home.showsThePicture();
        assertAsleep(home);
    }

    @Test
    public void splashesOnDetentsThatSkipNinety() throws ReflectiveOperationException {
        home();
        restartProcess();
        phone.light(COVER[0], COVER[1], 0);
        phone.angle = 0;
        Screen home = home();
        assertEquals("starting on the cover is no change of panel", 1, home.holder.frames());
        double opened = phone.time;
        phone.bend(180);
        home.light(INNER, 0);
        phone.hurry(0.6);
        home.shows(Part.LEFT, water(opened));
        assertTrue(phone.isHeard(GYROSCOPE));
        phone.hurry(2.3);
        home.showsThePicture();
        assertAsleep(home);
    }

    @Test
    public void holdsTheWaterAtNinetyWhileThePhoneIsMoved() {
        Screen home = home();
        double bent = phone.time;
        phone.bend(90);
        phone.hurry(4);
        phone.sense(GYROSCOPE, 0, 0.2f, -0.2f, 0.2f);
        phone.hurry(2);
        int frames = home.holder.frames();
        phone.run(0.2);
        assertEquals("the swell has 30 frames a second", 6, home.holder.frames() - frames, 1);
        home.shows(Part.LEFT, water(bent));
        phone.hurry(4.6);
        home.showsThePicture();
        assertAsleep(home);
    }

    @Test
    public void splashesWhenThePanelChangesWithNoSensorAtAll() {
        phone.sensors.clear();
        Screen home = home();
        home.showsThePicture();
        assertAsleep(home);
        double shut = phone.time;
        home.light(COVER, 0);
        phone.hurry(0.5);
        home.shows(Part.COVER_LEFT, water(shut));
        phone.hurry(6.2);
        home.showsThePicture();
        assertAsleep(home);
    }

    @Test
    public void waitsForASensorThatIsSilentAtFirstAndIgnoresNonsense() {
        phone.angle = Float.NaN;
        Screen home = home();
        for (float nonsense : new float[] {Float.NaN, Float.POSITIVE_INFINITY, -1, 500}) {
            phone.sense(HINGE, 0, nonsense);
            phone.run(0.1);
        }
        assertEquals(1, home.holder.frames());
        phone.bend(178);
        holdAt(150);
        home.shows(Part.LEFT, innerPose(150));
    }

    @Test
    public void frostsTheCoverAndThenUnfoldsTheInnerPanel() {
        Screen home = home();
        home.light(COVER, 0);
        phone.bend(0);
        phone.hurry(3);
        home.showsThePicture();
        holdAt(14);
        home.shows(Part.COVER_LEFT, 0, smoothstep(8 / 20.0));
        sweep(80, 0.2, 1);
        int decodings = phone.decodings;
        home.light(INNER, 0);
        assertEquals("the other panel's picture was kept", decodings, phone.decodings);
        holdAt(140);
        home.shows(Part.LEFT, innerPose(140));
    }

    @Test
    public void foldsTheTopHalfOfAFlipPhone() {
        phone.light(270, 660, 0);
        Screen home = home();
        holdAt(145);
        home.shows(Part.TOP, innerPose(145));
        sweep(0, 0.4, 1);
        home.light(new int[] {240, 250}, 0);
        phone.hurry(0.5);
        holdAt(12);
        home.shows(Part.COVER_TOP, 0, smoothstep(6 / 20.0));
    }

    @Test
    public void doesNotTiltWhenAnimationsAreOff() {
        phone.animatorScale = 0;
        Screen home = home();
        holdAt(150);
        home.shows(Part.LEFT, 0, innerPose(150)[1]);
    }

    @Test
    public void foldsOurOwnPictureAtARealPhonesSize() {
        assertTrue(new File(phone.files, "photo.jpg").delete());
        phone.metrics.density = 2.625f;
        phone.light(2208, 1840, 0);
        phone.angle = 152;
        Screen home = home();
        home.shows(Part.LEFT, innerPose(152));
        home.keep("fold");
    }
}
