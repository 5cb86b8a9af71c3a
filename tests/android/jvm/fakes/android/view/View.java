package android.view;

import android.content.Context;

public class View {
    public int id;
    public View parent;
    private int visibility;
    private int[] frame = new int[4];
    private OnClickListener onClick;
    private OnApplyWindowInsetsListener onInsets;
    private OnLayoutChangeListener onLayout;

    public interface OnClickListener {
        void onClick(View view);
    }

    public interface OnApplyWindowInsetsListener {
        WindowInsets onApplyWindowInsets(View view, WindowInsets insets);
    }

    public interface OnLayoutChangeListener {
        void onLayoutChange(View view, int left, int top, int right, int bottom, int oldLeft,
                int oldTop, int oldRight, int oldBottom);
    }

    public View(Context context) {
    }

    public final boolean isShown() {
        return visibility == 0 && (parent == null || parent.isShown());
    }

    public final void tap() {
        if (!isShown()) {
            throw new AssertionError("the button is hidden");
        }
        onClick.onClick(this);
    }

    /** Insets come before the layout, as on Android. */
    public final void arrange(int left, int top, int width, int height, WindowInsets insets) {
        onInsets.onApplyWindowInsets(this, insets);
        frame = new int[] {left, top, width, height};
        onLayout.onLayoutChange(this, 0, 0, width, height, 0, 0, 0, 0);
    }

    public int getId() {
        return id;
    }

    public int getWidth() {
        return frame[2];
    }

    public int getHeight() {
        return frame[3];
    }

    public void getLocationOnScreen(int[] corner) {
        System.arraycopy(frame, 0, corner, 0, 2);
    }

    public void setVisibility(int state) {
        visibility = state;
    }

    public void setOnClickListener(OnClickListener listener) {
        onClick = listener;
    }

    public void setOnApplyWindowInsetsListener(OnApplyWindowInsetsListener listener) {
        onInsets = listener;
    }

    public void addOnLayoutChangeListener(OnLayoutChangeListener listener) {
        onLayout = listener;
    }

    public void setBackgroundColor(int colour) {
    }

    public void setKeepScreenOn(boolean on) {
    }

    public void setSystemUiVisibility(int flags) {
    }
}
