package hingewave.wallpaper;

import android.app.Activity;
import android.hardware.Sensor;
import android.os.Build;
import android.view.Display;
import hingewave.common.Panel;

/** What a bug report needs. It names the model of phone, and nothing of its owner. */
final class Report {
    private Report() {
    }

    static String of(Activity activity, Stage stage) {
        Display display = activity.getWindowManager().getDefaultDisplay();
        Panel panel = Panel.of(activity, display, stage.hinge, stage.choices.movingHalf());
        return "Hingewave " + activity.getString(R.string.version)
                + "\nPhone: " + Build.MANUFACTURER + " " + Build.MODEL
                + ", Android " + Build.VERSION.RELEASE
                + "\nDisplay: " + panel.width + " x " + panel.height
                + ", density " + activity.getResources().getDisplayMetrics().density
                + ", rotation " + display.getRotation()
                + "\nHinge sensor: " + describe(stage.hinge.sensor())
                + "\n" + Native.report();
    }

    private static String describe(Sensor sensor) {
        return sensor == null ? "none" : sensor.getName() + " by " + sensor.getVendor()
                + ", resolution " + sensor.getResolution() + ", range " + sensor.getMaximumRange();
    }
}
