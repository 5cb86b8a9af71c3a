package hingewave.foldspace;

import android.os.Handler;
import android.os.Looper;
import android.util.Log;
import android.webkit.JavascriptInterface;
import android.webkit.ValueCallback;
import android.webkit.WebView;
import hingewave.common.Panel;
import java.util.HashMap;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** The shell's end of ports/web/foldspace/bridge.js, which lists the messages. */
public final class Bridge {
    private static final long PATIENCE_MILLISECONDS = 2000;

    private final Handler mainThread = new Handler(Looper.getMainLooper());
    private final WebView view;
    private final Shell shell;
    private boolean ready;
    private boolean closed;
    private String lastDisplay = "";

    /** What the page asks for, on the main thread. */
    interface Shell {
        void onReady();

        void onExport(String name, String text);

        void onLeave();

        /** The game is not there to take Back: it has yet to start, has crashed, or hangs. */
        void onBackUnheeded();
    }

    Bridge(WebView view, Shell shell) {
        this.view = view;
        this.shell = shell;
        view.addJavascriptInterface(this, "FoldspaceShell");
    }

    /** The page calls this, on a thread of the web view's. */
    @JavascriptInterface
    public void post(final String text) {
        mainThread.post(new Runnable() {
            @Override
            public void run() {
                try {
                    receive(new JSONObject(String.valueOf(text)));
                } catch (JSONException error) {
                    Log.w("Foldspace", "The page sent something that is not a message.");
                }
            }
        });
    }

    private void receive(JSONObject message) throws JSONException {
        String type = message.getString("type");
        if (closed) {
            return;
        }
        if ("ready".equals(type)) {
            ready = true;
            lastDisplay = "";
            shell.onReady();
        } else if ("export".equals(type)) {
            shell.onExport(message.getString("name"), message.getString("text"));
        } else if ("leave".equals(type)) {
            shell.onLeave();
        }
    }

    void close() {
        ready = false;
        closed = true;
        mainThread.removeCallbacksAndMessages(null);
    }

    void sendSensor(boolean hasHinge) {
        send(message("type", "sensor", "hinge", hasHinge));
    }

    void sendAngle(double degrees, double age) {
        send(message("type", "angle", "degrees", degrees, "age", Math.round(age * 1e6) / 1e6));
    }

    void sendBack() {
        BackPress press = new BackPress();
        if (ready) {
            mainThread.postDelayed(press, PATIENCE_MILLISECONDS);
            send(message("type", "back"), press);
        } else {
            press.run();
        }
    }

    /** Settled by the page's answer or by the end of the wait for it, whichever is first. */
    private final class BackPress implements ValueCallback<String>, Runnable {
        private boolean settled;

        @Override
        public void onReceiveValue(String heeded) {
            if (!settled && !"true".equals(heeded)) {
                shell.onBackUnheeded();
            }
            settled = true;
        }

        @Override
        public void run() {
            onReceiveValue(null);
        }
    }

    /** Sends nothing if nothing has changed, or before the first layout. */
    void sendDisplay(Panel panel, int[] insets) {
        int width = view.getWidth();
        int height = view.getHeight();
        String text = message("type", "display", "panel", panel.isInner() ? "inner" : "outer",
                "width", width, "height", height, "crease", crease(panel, width, height),
                "insets", array(insets));
        if (width > 0 && height > 0 && !text.equals(lastDisplay)) {
            lastDisplay = text;
            send(text);
        }
    }

    /** Beside another app, the view may hold the crease off its centre, or not at all. */
    private Object crease(Panel panel, int width, int height) {
        int[] corner = new int[2];
        view.getLocationOnScreen(corner);
        boolean upright = panel.edge() == Panel.LEFT || panel.edge() == Panel.RIGHT;
        int place = upright ? panel.width / 2 - corner[0] : panel.height / 2 - corner[1];
        if (!panel.isCreased() || place <= 0 || place >= (upright ? width : height)) {
            return JSONObject.NULL;
        }
        return upright ? array(place, 0, 0, height) : array(0, place, width, 0);
    }

    private void send(String text) {
        send(text, null);
    }

    private void send(String text, ValueCallback<String> answer) {
        if (ready) {
            // During a reload there is no one to hear; the next "ready" brings everything again.
            view.evaluateJavascript(
                    "window.foldspaceBridge?.receive(" + JSONObject.quote(text) + ")", answer);
        }
    }

    private static JSONArray array(int... numbers) {
        JSONArray array = new JSONArray();
        for (int number : numbers) {
            array.put(number);
        }
        return array;
    }

    private static String message(Object... keysAndValues) {
        Map<Object, Object> members = new HashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            members.put(keysAndValues[i], keysAndValues[i + 1]);
        }
        return new JSONObject(members).toString();
    }
}
