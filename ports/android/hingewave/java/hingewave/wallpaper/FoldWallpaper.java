package hingewave.wallpaper;

import android.app.WallpaperColors;
import android.graphics.Bitmap;
import android.hardware.display.DisplayManager;
import android.service.wallpaper.WallpaperService;
import android.view.Display;
import android.view.SurfaceHolder;
import hingewave.common.Panel;
import hingewave.common.Sense;

/** The live wallpaper. Android makes an engine for each of home screen, lock screen and preview. */
public final class FoldWallpaper extends WallpaperService {
    private static final int COLOUR_SAMPLE_PIXELS = 112;

    @Override
    public Engine onCreateEngine() {
        return new FoldEngine();
    }

    public final class FoldEngine extends Engine {
        private final Stage stage = Stage.of(FoldWallpaper.this);
        private Pane pane;

        @Override
        public void onCreate(SurfaceHolder holder) {
            super.onCreate(holder);
            final Display display = ((DisplayManager) getSystemService(DISPLAY_SERVICE))
                    .getDisplay(Display.DEFAULT_DISPLAY);
            pane = new Pane(stage, holder, display, false) {
                @Override
                void place(int width, int height) {
                    int half = stage.choices.movingHalf();
                    Panel own = Panel.sized(stage.context, display, stage.hinge, half, width,
                            height, !isPreview());
                    Panel lit = isPreview() ? Panel.of(stage.context, display, stage.hinge, half)
                            : own;
                    Native.light(lit.isInner(), Sense.now());
                    layOut(own.isInner(), own.edge());
                }

                @Override
                void onPicture() {
                    announceColours();
                }
            };
        }

        @Override
        public void onVisibilityChanged(boolean visible) {
            pane.setVisible(visible);
        }

        @Override
        public void onDestroy() {
            pane.close();
            super.onDestroy();
        }

        /** Android takes the system's theme, and the colour of the clock, from these. */
        public WallpaperColors onComputeColors() {
            Bitmap sample = stage.pictures.bitmap(COLOUR_SAMPLE_PIXELS, COLOUR_SAMPLE_PIXELS);
            return sample == null ? null : WallpaperColors.fromBitmap(sample);
        }

        /** By name, because the method is newer than the classes that Debian compiles against. */
        private void announceColours() {
            try {
                Engine.class.getMethod("notifyColorsChanged").invoke(this);
            } catch (ReflectiveOperationException impossible) {
                throw new AssertionError(impossible);
            }
        }
    }
}
