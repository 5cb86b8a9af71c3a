package android.webkit;

import java.io.InputStream;
import java.util.Map;

public record WebResourceResponse(String type, String encoding, int status, String reason,
        Map<String, String> headers, InputStream data) {
    public WebResourceResponse(String type, String encoding, InputStream data) {
        this(type, encoding, 200, "OK", Map.of(), data);
    }
}
