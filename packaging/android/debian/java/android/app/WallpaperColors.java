package android.app;

import android.graphics.Bitmap;

/** API 27. */
public abstract class WallpaperColors {
    public static native WallpaperColors fromBitmap(Bitmap bitmap);
}
