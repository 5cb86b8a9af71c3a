package hingewave.wallpaper;

import android.content.Context;
import android.graphics.Bitmap;
import android.graphics.ColorSpace;
import android.graphics.ImageDecoder;
import android.graphics.Rect;
import android.net.Uri;
import android.util.AtomicFile;
import android.util.Log;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The user's photo, or else our own picture. ImageDecoder turns photos upright by itself. */
final class Pictures {
    private static final String OUR_OWN = "dunes.jpg";
    private static final int QUALITY = 97;

    private final Context context;
    private final File photo;

    Pictures(Context context) {
        this.context = context;
        photo = new File(context.getFilesDir(), "photo.jpg");
    }

    boolean hasPhoto() {
        return photo.exists();
    }

    void dropPhoto() {
        new AtomicFile(photo).delete();
    }

    /**
     * Stores a copy that is quick to decode, has 8 bits a channel, and has lost its metadata.
     * On failure the last photo stays. Slow: not for the main thread.
     */
    boolean keepPhoto(Uri address) {
        AtomicFile file = new AtomicFile(photo);
        FileOutputStream output = null;
        try {
            Bitmap kept = decode(ImageDecoder.createSource(context.getContentResolver(), address),
                    0, 0);
            output = file.startWrite();
            boolean written = kept.compress(Bitmap.CompressFormat.JPEG, QUALITY, output);
            kept.recycle();
            if (written) {
                file.finishWrite(output);
                return true;
            }
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            // Another app provides the photo, and its exceptions come through.
            Log.w("Hingewave", "Cannot keep the photo: " + failure);
        }
        file.failWrite(output);
        return false;
    }

    /** Null if there is no memory for it. */
    Bitmap bitmap(int width, int height) {
        Bitmap own = hasPhoto() ? tryDecode(ImageDecoder.createSource(photo), width, height) : null;
        return own != null ? own
                : tryDecode(ImageDecoder.createSource(context.getAssets(), OUR_OWN), width, height);
    }

    /** RGBA, or null. Native.draw() calls this. */
    ByteBuffer pixels(int width, int height) {
        Bitmap bitmap = bitmap(width, height);
        if (bitmap == null) {
            return null;
        }
        try {
            ByteBuffer pixels = ByteBuffer.allocateDirect(bitmap.getByteCount());
            bitmap.copyPixelsToBuffer(pixels);
            return pixels;
        } catch (OutOfMemoryError full) {
            return null;
        } finally {
            bitmap.recycle();
        }
    }

    private static Bitmap tryDecode(ImageDecoder.Source source, int width, int height) {
        try {
            return decode(source, width, height);
        } catch (IOException | OutOfMemoryError failure) {
            Log.w("Hingewave", "Cannot read the picture: " + failure);
            return null;
        }
    }

    private static Bitmap decode(ImageDecoder.Source source, final int width, final int height)
            throws IOException {
        return ImageDecoder.decodeBitmap(source, new ImageDecoder.OnHeaderDecodedListener() {
            @Override
            public void onHeaderDecoded(ImageDecoder decoder, ImageDecoder.ImageInfo info,
                    ImageDecoder.Source same) {
                int[] crop = Native.crop(info.getSize().getWidth(), info.getSize().getHeight(),
                        width, height);
                decoder.setTargetSize(crop[0], crop[1]);
                decoder.setCrop(new Rect(crop[2], crop[3], crop[4], crop[5]));
                decoder.setAllocator(ImageDecoder.ALLOCATOR_SOFTWARE);
                decoder.setTargetColorSpace(ColorSpace.get(ColorSpace.Named.SRGB));
            }
        });
    }
}
