package android.webkit;

import android.content.Context;
import android.view.View;
import fake.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public class WebView extends View {
    public final List<String> loaded = new ArrayList<>();
    public final List<String> scripts = new ArrayList<>();
    /** Those that the page has: a later one would wait for the next load. */
    public final Map<String, Object> objects = new HashMap<>();
    public WebViewClient client;
    public WebChromeClient chrome;
    public boolean paused;
    private final WebSettings settings = new WebSettings();
    public boolean destroyed;
    /** The value of each script, as JSON; null for a page that hangs. */
    public String answer = "true";
    private boolean gone;

    public WebView(Context context) {
        super(context);
    }

    public WebSettings getSettings() {
        return settings;
    }

    public void setWebViewClient(WebViewClient requests) {
        client = requests;
    }

    public void setWebChromeClient(WebChromeClient dialogs) {
        chrome = dialogs;
    }

    public void addJavascriptInterface(Object object, String name) {
        if (loaded.isEmpty()) {
            objects.put(name, object);
        }
    }

    public void loadUrl(String address) {
        loaded.add(address);
    }

    public void evaluateJavascript(String script, ValueCallback<String> result) {
        World.phone.requireMainThread();
        requireUsable();
        scripts.add(script);
        String value = answer;
        if (result != null && value != null) {
            World.phone.post(World.phone.time, this, () -> result.onReceiveValue(value));
        }
    }

    public void onPause() {
        requireUsable();
        paused = true;
    }

    public void onResume() {
        requireUsable();
        paused = false;
    }

    public void destroy() {
        destroyed = true;
    }

    /** Android ends the app unless the client takes charge, and the view may only be destroyed. */
    public void loseProcess() {
        gone = true;
        if (!client.onRenderProcessGone(this, new RenderProcessGoneDetail())) {
            throw new AssertionError("the app has been killed");
        }
    }

    private void requireUsable() {
        if (destroyed || gone) {
            throw new AssertionError("the web view has been destroyed, or has lost its process");
        }
    }
}
