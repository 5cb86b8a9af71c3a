package android.content;

import android.net.Uri;
import fake.World;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.OutputStream;

public class ContentResolver {
    public File find(Uri address) {
        File document = World.phone.documents.get(address.toString());
        if (document == null) {
            throw new SecurityException("no permission for " + address);
        }
        return document;
    }

    public OutputStream openOutputStream(Uri address, String mode) throws FileNotFoundException {
        if (address.toString().startsWith("content://cloud/") && !"w".equals(mode)) {
            throw new FileNotFoundException("Unsupported mode: " + mode);
        }
        if (address.toString().startsWith("content://broken/")) {
            throw new IllegalStateException("the provider's own fault");
        }
        return new FileOutputStream(find(address), !mode.contains("t"));
    }
}
