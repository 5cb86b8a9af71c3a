package android.net;

import java.net.URI;

public record Uri(String text) {
    public String getPath() {
        return URI.create(text).getPath();
    }

    @Override
    public String toString() {
        return text;
    }
}
