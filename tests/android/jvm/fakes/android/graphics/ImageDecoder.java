package android.graphics;

import android.content.ContentResolver;
import android.content.res.AssetManager;
import android.net.Uri;
import android.util.Size;
import fake.World;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;

/**
 * Like Android's, this shows the app a photo only as it is once upright. A name such as
 * "a.16320x12240.turned.png" stands for a file of that size whose EXIF asks for a quarter turn.
 */
public final class ImageDecoder {
    private static final long MOST_PIXELS = 25_000_000;

    private Size target;
    private Rect crop;
    private boolean readable;

    public record Source(File file) {
    }

    public record ImageInfo(Size getSize) {
    }

    public interface OnHeaderDecodedListener {
        void onHeaderDecoded(ImageDecoder decoder, ImageInfo info, Source source);
    }

    public static Source createSource(File file) {
        return new Source(file);
    }

    public static Source createSource(ContentResolver resolver, Uri address) {
        return new Source(resolver.find(address));
    }

    public static Source createSource(AssetManager assets, String name) {
        return new Source(assets.find(name));
    }

    public static Bitmap decodeBitmap(Source source, OnHeaderDecodedListener listener)
            throws IOException {
        World.phone.decodings++;
        BufferedImage stored = ImageIO.read(source.file());
        if (stored == null) {
            throw new IOException("unimplemented");
        }
        String[] claims = source.file().getName().split("[.x]");
        Size size = claims.length < 4 ? new Size(stored.getWidth(), stored.getHeight())
                : new Size(Integer.parseInt(claims[1]), Integer.parseInt(claims[2]));
        boolean turned = source.file().getName().contains(".turned.");
        ImageDecoder decoder = new ImageDecoder();
        decoder.target = turned ? new Size(size.getHeight(), size.getWidth()) : size;
        listener.onHeaderDecoded(decoder, new ImageInfo(decoder.target), source);
        return decoder.draw(stored, turned);
    }

    private void check() {
        if (!readable || crop.left() < 0 || crop.top() < 0 || crop.right() > target.getWidth()
                || crop.bottom() > target.getHeight()) {
            throw new AssertionError("a hardware bitmap, or " + crop + " outside " + target);
        }
        long kept = (long) (crop.right() - crop.left()) * (crop.bottom() - crop.top());
        if (kept > MOST_PIXELS) {
            throw new OutOfMemoryError();
        }
    }

    private Bitmap draw(BufferedImage stored, boolean turned) {
        check();
        int width = target.getWidth();
        int height = target.getHeight();
        BufferedImage image = new BufferedImage(crop.right() - crop.left(),
                crop.bottom() - crop.top(), BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        if (stored.getWidth() > width) {
            canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION,
                    RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        }
        canvas.translate(-crop.left(), -crop.top());
        if (turned) {
            canvas.translate(width, 0);
            canvas.rotate(Math.PI / 2);
        }
        canvas.drawImage(stored, 0, 0, turned ? height : width, turned ? width : height, null);
        return new Bitmap(image);
    }

    public void setTargetSize(int width, int height) {
        target = new Size(width, height);
    }

    public void setCrop(Rect part) {
        crop = part;
    }

    public void setAllocator(int allocator) {
        readable = allocator == 1;
    }

    public void setTargetColorSpace(ColorSpace space) {
    }
}
