package android.content;

public interface SharedPreferences {
    interface Editor {
        Editor putInt(String key, int value);

        Editor putFloat(String key, float value);

        Editor remove(String key);

        void apply();
    }

    int getInt(String key, int usual);

    float getFloat(String key, float usual);

    Editor edit();
}
