package android.widget;

import android.view.View;

public class SeekBar extends View {
    private final int most;
    private int progress;
    private OnSeekBarChangeListener listener;

    public interface OnSeekBarChangeListener {
        void onProgressChanged(SeekBar slider, int progress, boolean byHand);
    }

    public SeekBar(int progress, int most) {
        super(null);
        this.progress = progress;
        this.most = most;
    }

    public void drag(double share) {
        progress = (int) Math.round(share * most);
        listener.onProgressChanged(this, progress, true);
    }

    public int getProgress() {
        return progress;
    }

    public void setOnSeekBarChangeListener(OnSeekBarChangeListener changes) {
        listener = changes;
    }
}
