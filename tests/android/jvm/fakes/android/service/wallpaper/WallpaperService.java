package android.service.wallpaper;

import android.app.WallpaperColors;
import android.content.Context;
import android.view.SurfaceHolder;

public abstract class WallpaperService extends Context {
    public abstract Engine onCreateEngine();

    public class Engine {
        public boolean preview;
        public WallpaperColors colours;

        public boolean isPreview() {
            return preview;
        }

        public void onCreate(SurfaceHolder holder) {
        }

        public void onVisibilityChanged(boolean visible) {
        }

        public void onDestroy() {
        }

        public WallpaperColors onComputeColors() {
            return null;
        }

        public void notifyColorsChanged() {
            colours = onComputeColors();
        }
    }
}
