package hingewave.foldspace;

import android.net.Uri;
import android.webkit.RenderProcessGoneDetail;
import android.webkit.WebResourceRequest;
import android.webkit.WebResourceResponse;
import android.webkit.WebView;
import android.webkit.WebViewClient;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Answers every request of the page from the APK's assets, and keeps the view on that page. */
final class Site extends WebViewClient {
    /** Android reserves this name for apps' own files. Saves belong to it: it can never change. */
    static final String ORIGIN = "https://appassets.androidplatform.net";
    static final String START = ORIGIN + "/foldspace/index.html";

    private static final String[][] TYPES = {
        {".html", "text/html"}, {".js", "text/javascript"}, {".mjs", "text/javascript"},
        {".wasm", "application/wasm"}, {".css", "text/css"}, {".json", "application/json"},
        {".webmanifest", "application/manifest+json"}, {".svg", "image/svg+xml"},
        {".png", "image/png"},
    };

    private final GameActivity activity;

    Site(GameActivity activity) {
        this.activity = activity;
    }

    @Override
    public WebResourceResponse shouldInterceptRequest(WebView view, WebResourceRequest request) {
        Uri address = request.getUrl();
        if (!address.toString().startsWith(ORIGIN + "/") || address.getPath().contains("..")) {
            return refusal(403, "Forbidden");
        }
        String path = address.getPath().substring(1);
        try {
            return new WebResourceResponse(typeOf(path), null, activity.getAssets().open(path));
        } catch (IOException missing) {
            return refusal(404, "Not Found");
        }
    }

    @Override
    public boolean shouldOverrideUrlLoading(WebView view, String address) {
        return !address.startsWith(START);
    }

    /** Android ends the page's process when memory is short; unanswered, it ends ours too. */
    public boolean onRenderProcessGone(WebView view, RenderProcessGoneDetail detail) {
        activity.onPageGone();
        return true;
    }

    private static String typeOf(String path) {
        for (String[] type : TYPES) {
            if (path.endsWith(type[0])) {
                return type[1];
            }
        }
        return "application/octet-stream";
    }

    private static WebResourceResponse refusal(int status, String reason) {
        Map<String, String> headers = new HashMap<>();
        return new WebResourceResponse("text/plain", null, status, reason, headers,
                new ByteArrayInputStream(new byte[0]));
    }
}
