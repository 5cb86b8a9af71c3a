package android.view;

import fake.Holder;

public class SurfaceView extends View {
    public final Holder holder = new Holder();

    public SurfaceView() {
        super(null);
    }

    public SurfaceHolder getHolder() {
        return holder;
    }
}
