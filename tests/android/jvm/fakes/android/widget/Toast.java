package android.widget;

import android.content.Context;
import fake.World;

public record Toast(String text) {
    public static Toast makeText(Context context, int text, int duration) {
        World.phone.requireMainThread();
        return new Toast(context.getString(text));
    }

    public void show() {
        World.phone.toasts.add(text);
    }
}
