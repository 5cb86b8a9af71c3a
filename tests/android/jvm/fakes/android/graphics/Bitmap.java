package android.graphics;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.ImageIO;

public final class Bitmap {
    /** The last pixels that the app took at each width and height. */
    public static final Map<String, byte[]> TAKEN = new HashMap<>();

    public BufferedImage image;

    public enum CompressFormat { JPEG }

    Bitmap(BufferedImage image) {
        this.image = image;
    }

    public int getByteCount() {
        return 4 * image.getWidth() * image.getHeight();
    }

    public void copyPixelsToBuffer(Buffer buffer) {
        ByteBuffer pixels = ByteBuffer.allocate(getByteCount());
        int width = image.getWidth();
        for (int colour : image.getRGB(0, 0, width, image.getHeight(), null, 0, width)) {
            pixels.putInt(colour << 8 | 255);
        }
        ((ByteBuffer) buffer).put(pixels.array());
        TAKEN.put(width + "x" + image.getHeight(), pixels.array());
    }

    public boolean compress(CompressFormat format, int quality, OutputStream output) {
        try {
            return ImageIO.write(image, format.name(), output);
        } catch (IOException full) {
            return false;
        }
    }

    public void recycle() {
        image = null;
    }
}
