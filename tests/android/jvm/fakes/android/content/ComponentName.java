package android.content;

import android.os.Parcelable;

public record ComponentName(String name) implements Parcelable {
    public ComponentName(Context context, Class<?> component) {
        this(component.getName());
    }

    @Override
    public String toString() {
        return name;
    }
}
