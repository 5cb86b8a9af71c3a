package hingewave.wallpaper;

import android.app.Activity;
import android.app.WallpaperManager;
import android.content.ActivityNotFoundException;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.ComponentName;
import android.content.Intent;
import android.os.Bundle;
import android.view.Display;
import android.view.SurfaceView;
import android.view.View;
import android.widget.RadioGroup;
import android.widget.SeekBar;
import android.widget.TextView;
import android.widget.Toast;
import hingewave.common.Panel;
import hingewave.common.Sense;

/** The one screen of the app: res/layout/settings.xml. */
public final class SettingsActivity extends Activity implements View.OnClickListener,
        RadioGroup.OnCheckedChangeListener, SeekBar.OnSeekBarChangeListener {
    private static final int PICK = 1;
    private static final int SLIDER_LEAST = 90;

    /** By hw_phone_mode; by edge, after the usual half; and by hw_sensing. */
    private static final int[] MODES = {R.id.auto, R.id.fold, R.id.splash};
    private static final int[] HALVES = {R.id.usual, R.id.bottom, R.id.top, R.id.left, R.id.right};
    private static final int[] NOTICES = {
        R.string.undecided, R.string.detents, R.string.continuous,
    };

    private Stage stage;
    private Pane preview;

    @Override
    protected void onCreate(Bundle saved) {
        super.onCreate(saved);
        stage = Stage.of(this);
        setContentView(R.layout.settings);
        for (int button : new int[] {R.id.set, R.id.pick, R.id.drop, R.id.calibrate, R.id.reset,
            R.id.copy}) {
            findViewById(button).setOnClickListener(this);
        }
        offer(R.id.modes, MODES, stage.choices.mode());
        offer(R.id.halves, HALVES, stage.choices.movingHalf() - Panel.USUAL_HALF);
        preview = openPreview();
        SeekBar slider = (SeekBar) findViewById(R.id.slider);
        slider.setOnSeekBarChangeListener(this);
        onProgressChanged(slider, slider.getProgress(), false);
    }

    private void offer(int group, int[] buttons, int chosen) {
        RadioGroup radio = (RadioGroup) findViewById(group);
        radio.check(buttons[chosen >= 0 && chosen < buttons.length ? chosen : 0]);
        radio.setOnCheckedChangeListener(this);
    }

    private Pane openPreview() {
        final Display display = getWindowManager().getDefaultDisplay();
        return new Pane(stage, ((SurfaceView) findViewById(R.id.preview)).getHolder(), display,
                true) {
            @Override
            void place(int width, int height) {
                int half = stage.choices.movingHalf();
                Panel lit = Panel.of(SettingsActivity.this, display, stage.hinge, half);
                Native.light(lit.isInner(), Sense.now());
                layOut(true, lit.isInner() || half == Panel.USUAL_HALF ? lit.edge() : half);
                showState();
            }

            @Override
            void onPicture() {
                findViewById(R.id.working).setVisibility(View.GONE);
                showState();
            }
        };
    }

    @Override
    protected void onStart() {
        super.onStart();
        preview.setVisible(true);
        showState();
    }

    @Override
    protected void onStop() {
        preview.setVisible(false);
        super.onStop();
    }

    @Override
    protected void onDestroy() {
        preview.close();
        super.onDestroy();
    }

    private void showState() {
        boolean hasHinge = stage.hinge.sensor() != null;
        double degrees = stage.hinge.degrees();
        float clearStart = stage.choices.clearStart();
        boolean calibrated = !Float.isNaN(clearStart);
        write(R.id.notice, getString(hasHinge ? NOTICES[Native.sensing()] : R.string.no_sensor));
        write(R.id.reading, Double.isNaN(degrees) ? getString(R.string.no_reading)
                : getString(R.string.reading, degrees));
        write(R.id.span, calibrated ? getString(R.string.calibrated, clearStart)
                : getString(R.string.uncalibrated));
        reveal(R.id.reading, hasHinge);
        reveal(R.id.calibration, hasHinge && NOTICES[Native.sensing()] != R.string.detents);
        reveal(R.id.reset, calibrated);
        reveal(R.id.drop, stage.pictures.hasPhoto());
    }

    private void write(int label, String text) {
        TextView view = (TextView) findViewById(label);
        if (!text.contentEquals(view.getText())) {
            view.setText(text);
        }
    }

    private void reveal(int view, boolean shown) {
        findViewById(view).setVisibility(shown ? View.VISIBLE : View.GONE);
    }

    @Override
    public void onClick(View button) {
        int id = button.getId();
        if (id == R.id.set) {
            ComponentName wallpaper = new ComponentName(this, FoldWallpaper.class);
            open(0, R.string.no_chooser, new Intent(WallpaperManager.ACTION_CHANGE_LIVE_WALLPAPER)
                    .putExtra(WallpaperManager.EXTRA_LIVE_WALLPAPER_COMPONENT, wallpaper),
                    new Intent(WallpaperManager.ACTION_LIVE_WALLPAPER_CHOOSER));
        } else if (id == R.id.pick) {
            // Android 11 and 12 have the photo picker only after a system update from Google Play.
            open(PICK, R.string.no_picker,
                    new Intent("android.provider.action.PICK_IMAGES").setType("image/*"),
                    new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("image/*")
                            .addCategory(Intent.CATEGORY_OPENABLE));
        } else if (id == R.id.drop) {
            stage.choosePicture(null);
        } else if (id == R.id.calibrate) {
            calibrate();
        } else if (id == R.id.reset) {
            stage.choices.forgetClearStart();
        } else {
            ((ClipboardManager) getSystemService(CLIPBOARD_SERVICE)).setPrimaryClip(
                    ClipData.newPlainText(getString(R.string.name), Report.of(this, stage)));
            say(R.string.copied);
        }
        stage.review();
        showState();
    }

    private void calibrate() {
        double clearStart = Native.calibrate();
        if (Double.isNaN(clearStart)) {
            say(R.string.fold_first);
        } else {
            stage.choices.setClearStart(clearStart);
        }
    }

    /** Starts the first of them that this phone has. */
    private void open(int request, int apology, Intent... ways) {
        for (Intent way : ways) {
            try {
                startActivityForResult(way, request);
                return;
            } catch (ActivityNotFoundException missing) {
                continue;
            }
        }
        say(apology);
    }

    private void say(int text) {
        Toast.makeText(this, text, Toast.LENGTH_LONG).show();
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        if (request == PICK && result == RESULT_OK && data != null && data.getData() != null) {
            reveal(R.id.working, true);
            stage.choosePicture(data.getData());
        }
    }

    @Override
    public void onCheckedChanged(RadioGroup group, int button) {
        if (group.getId() == R.id.modes) {
            stage.choices.setMode(indexOf(button, MODES));
        } else {
            stage.choices.setMovingHalf(indexOf(button, HALVES) + Panel.USUAL_HALF);
        }
        stage.review();
    }

    private static int indexOf(int button, int[] buttons) {
        int index = buttons.length - 1;
        while (index > 0 && buttons[index] != button) {
            index--;
        }
        return index;
    }

    @Override
    public void onProgressChanged(SeekBar slider, int progress, boolean byHand) {
        write(R.id.slid, getString(R.string.degrees, SLIDER_LEAST + progress));
        Native.slide(Sense.now(), SLIDER_LEAST + progress);
        stage.refresh();
    }

    @Override
    public void onStartTrackingTouch(SeekBar slider) {
    }

    @Override
    public void onStopTrackingTouch(SeekBar slider) {
    }
}
