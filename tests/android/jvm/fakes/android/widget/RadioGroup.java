package android.widget;

import android.view.View;

public class RadioGroup extends View {
    public int checked;
    private OnCheckedChangeListener listener;

    public interface OnCheckedChangeListener {
        void onCheckedChanged(RadioGroup group, int button);
    }

    public RadioGroup() {
        super(null);
    }

    public void check(int button) {
        checked = button;
        if (listener != null) {
            listener.onCheckedChanged(this, button);
        }
    }

    public void setOnCheckedChangeListener(OnCheckedChangeListener changes) {
        listener = changes;
    }
}
