package android.webkit;

public class WebSettings {
    public boolean scripts;
    public boolean storage;

    public void setJavaScriptEnabled(boolean enabled) {
        scripts = enabled;
    }

    public void setDomStorageEnabled(boolean enabled) {
        storage = enabled;
    }

    public void setMediaPlaybackRequiresUserGesture(boolean required) {
    }
}
