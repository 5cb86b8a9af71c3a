package hingewave.foldspace;

import android.app.Activity;
import android.content.Intent;
import android.graphics.Color;
import android.os.Bundle;
import android.os.SystemClock;
import android.view.Choreographer;
import android.view.View;
import android.view.WindowInsets;
import android.webkit.WebSettings;
import android.webkit.WebView;
import android.widget.Toast;
import hingewave.common.DisplayWatch;
import hingewave.common.Hinge;
import hingewave.common.Panel;

/** The web game, full screen. The manifest keeps this one activity through every fold and turn. */
public final class GameActivity extends Activity implements Bridge.Shell, Hinge.Listener,
        View.OnApplyWindowInsetsListener, View.OnLayoutChangeListener,
        Choreographer.FrameCallback {
    private static final int IMMERSIVE = View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
            | View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
            | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;
    private static final long CRASH_LOOP_MILLISECONDS = 60_000;

    /** Null from the loss of the page's process until there is another. */
    private WebView view;
    private Bridge bridge;
    private boolean shown;
    private long lastLoss = -CRASH_LOOP_MILLISECONDS;
    private Documents documents;
    private Hinge hinge;
    private DisplayWatch displays;
    private int[] insets = new int[4];

    @Override
    protected void onCreate(Bundle saved) {
        super.onCreate(saved);
        hinge = new Hinge(this, this);
        documents = new Documents(this);
        displays = new DisplayWatch(this) {
            @Override
            public void onDisplayChanged(int display) {
                noteChange();
            }
        };
    }

    private void openPage() {
        view = new WebView(this);
        bridge = new Bridge(view, this);
        WebSettings settings = view.getSettings();
        settings.setJavaScriptEnabled(true);
        settings.setDomStorageEnabled(true);
        settings.setMediaPlaybackRequiresUserGesture(false);
        view.setBackgroundColor(Color.BLACK);
        view.setKeepScreenOn(true); // a player who uses only the hinge touches nothing
        view.setWebViewClient(new Site(this));
        view.setWebChromeClient(documents);
        view.setOnApplyWindowInsetsListener(this);
        view.addOnLayoutChangeListener(this);
        setContentView(view);
        view.setSystemUiVisibility(IMMERSIVE);
        view.loadUrl(Site.START);
    }

    private void closePage() {
        if (view != null) {
            bridge.close();
            setContentView(new View(this)); // a web view must leave its window first
            view.destroy();
            view = null;
        }
    }

    /** The game resumes from its save: at once, or when it is next shown. */
    void onPageGone() {
        closePage();
        if (!shown) {
            return;
        }
        long now = SystemClock.elapsedRealtime();
        if (now - lastLoss < CRASH_LOOP_MILLISECONDS) {
            Toast.makeText(this, R.string.keeps_stopping, Toast.LENGTH_LONG).show();
            finish();
        } else {
            openPage();
        }
        lastLoss = now;
    }

    @Override
    protected void onStart() {
        super.onStart();
        shown = true;
        if (view == null) {
            openPage();
        }
        view.onResume();
        hinge.listen(true);
        displays.listen(true);
        noteChange();
    }

    @Override
    protected void onStop() {
        displays.listen(false);
        hinge.listen(false);
        shown = false;
        if (view != null) {
            view.onPause();
        }
        super.onStop();
    }

    @Override
    protected void onDestroy() {
        closePage();
        super.onDestroy();
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (focused && view != null) {
            view.setSystemUiVisibility(IMMERSIVE);
        }
    }

    @Override
    public void onBackPressed() {
        bridge.sendBack();
    }

    @Override
    public void onBackUnheeded() {
        finish();
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        documents.onChosen(request, result == RESULT_OK && data != null ? data.getData() : null);
    }

    @Override
    public WindowInsets onApplyWindowInsets(View changed, WindowInsets covered) {
        insets = new int[] {covered.getSystemWindowInsetLeft(), covered.getSystemWindowInsetTop(),
            covered.getSystemWindowInsetRight(), covered.getSystemWindowInsetBottom()};
        noteChange();
        return covered;
    }

    @Override
    public void onLayoutChange(View changed, int left, int top, int right, int bottom,
            int oldLeft, int oldTop, int oldRight, int oldBottom) {
        noteChange();
    }

    @Override
    public void onAngle(double time, double degrees) {
        noteChange(); // the angle can be what tells a flip phone from a book's cover
        bridge.sendAngle(degrees, Hinge.now() - time);
    }

    @Override
    public void onReady() {
        bridge.sendSensor(hinge.sensor() != null);
        sendDisplay();
        if (!Double.isNaN(hinge.degrees())) {
            bridge.sendAngle(hinge.degrees(), Hinge.now() - hinge.time());
        }
    }

    @Override
    public void onExport(String name, String text) {
        documents.export(name, text);
    }

    @Override
    public void onLeave() {
        moveTaskToBack(true);
    }

    /** A new panel comes as a display, insets and a layout in turn; the page gets only the sum. */
    private void noteChange() {
        Choreographer.getInstance().removeFrameCallback(this);
        Choreographer.getInstance().postFrameCallbackDelayed(this, 0);
    }

    @Override
    public void doFrame(long nanoseconds) {
        if (view != null) {
            sendDisplay();
        }
    }

    private void sendDisplay() {
        bridge.sendDisplay(
                Panel.of(this, getWindowManager().getDefaultDisplay(), hinge, Panel.USUAL_HALF),
                insets);
    }
}
