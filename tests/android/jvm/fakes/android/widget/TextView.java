package android.widget;

import android.view.View;

public class TextView extends View {
    private CharSequence text = "";

    public TextView() {
        super(null);
    }

    public CharSequence getText() {
        return text;
    }

    public void setText(CharSequence words) {
        text = words;
    }
}
