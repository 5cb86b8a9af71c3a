package android.content;

import android.content.res.AssetManager;
import android.content.res.Resources;
import android.hardware.SensorManager;
import android.hardware.display.DisplayManager;
import fake.Preferences;
import fake.World;
import java.io.File;
import java.util.HashMap;

public class Context {
    public Context getApplicationContext() {
        return new Context();
    }

    public Object getSystemService(String name) {
        return switch (name) {
            case "sensor" -> new SensorManager();
            case "display" -> new DisplayManager();
            case "clipboard" -> new ClipboardManager();
            default -> null;
        };
    }

    public SharedPreferences getSharedPreferences(String name, int mode) {
        return new Preferences(
                World.phone.preferences.computeIfAbsent(name, key -> new HashMap<>()));
    }

    public Resources getResources() {
        return new Resources();
    }

    public AssetManager getAssets() {
        return new AssetManager();
    }

    public ContentResolver getContentResolver() {
        return new ContentResolver();
    }

    public File getFilesDir() {
        return World.phone.files;
    }

    public String getString(int id) {
        return World.phone.app.string(id);
    }

    public String getString(int id, Object... values) {
        return String.format(getString(id), values);
    }
}
