package android.content;

import android.net.Uri;
import android.os.Parcelable;
import java.util.ArrayList;
import java.util.List;

public class Intent {
    /** The action, then all that was added, in order. */
    public final List<String> words = new ArrayList<>();
    public Uri data;

    public Intent(String action) {
        words.add(action);
    }

    public Intent setType(String type) {
        words.add(type);
        return this;
    }

    public Intent addCategory(String category) {
        return setType(category);
    }

    public Intent putExtra(String key, String value) {
        return setType(key + "=" + value);
    }

    public Intent putExtra(String key, Parcelable value) {
        return putExtra(key, value.toString());
    }

    public Uri getData() {
        return data;
    }
}
