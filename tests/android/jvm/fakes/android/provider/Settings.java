package android.provider;

import android.content.ContentResolver;
import fake.World;

public class Settings {
    public static class Global {
        public static float getFloat(ContentResolver resolver, String name, float usual) {
            return "animator_duration_scale".equals(name) ? World.phone.animatorScale : usual;
        }
    }
}
