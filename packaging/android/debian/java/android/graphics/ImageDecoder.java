package android.graphics;

import android.content.ContentResolver;
import android.content.res.AssetManager;
import android.net.Uri;
import android.util.Size;
import java.io.File;
import java.io.IOException;

/** API 28. */
public final class ImageDecoder {
    public static final int ALLOCATOR_SOFTWARE = 1;

    public abstract static class Source {
    }

    public static class ImageInfo {
        public native Size getSize();
    }

    public interface OnHeaderDecodedListener {
        void onHeaderDecoded(ImageDecoder decoder, ImageInfo info, Source source);
    }

    public static native Source createSource(ContentResolver resolver, Uri address);

    public static native Source createSource(AssetManager assets, String name);

    public static native Source createSource(File file);

    public static native Bitmap decodeBitmap(Source source, OnHeaderDecodedListener listener)
            throws IOException;

    public native void setTargetSize(int width, int height);

    public native void setCrop(Rect part);

    public native void setAllocator(int allocator);

    public native void setTargetColorSpace(ColorSpace space);
}
