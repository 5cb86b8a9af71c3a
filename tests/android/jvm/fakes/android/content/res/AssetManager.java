package android.content.res;

import fake.World;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

public class AssetManager {
    public File find(String path) {
        return World.phone.app.file("files/assets/" + path);
    }

    public InputStream open(String path) throws IOException {
        return new FileInputStream(find(path));
    }
}
