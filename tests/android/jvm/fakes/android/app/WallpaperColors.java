package android.app;

import android.graphics.Bitmap;

public record WallpaperColors(int middle) {
    public static WallpaperColors fromBitmap(Bitmap bitmap) {
        return new WallpaperColors(bitmap.image.getRGB(bitmap.image.getWidth() / 2,
                bitmap.image.getHeight() / 2));
    }
}
