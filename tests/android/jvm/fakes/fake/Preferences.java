package fake;

import android.content.SharedPreferences;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

public record Preferences(Map<String, Object> stored) implements SharedPreferences {
    @Override
    public int getInt(String key, int usual) {
        return (Integer) stored.getOrDefault(key, usual);
    }

    @Override
    public float getFloat(String key, float usual) {
        return (Float) stored.getOrDefault(key, usual);
    }

    @Override
    public Editor edit() {
        return new Changes(stored, new HashMap<>());
    }

    private record Changes(Map<String, Object> stored, Map<String, Object> made) implements Editor {
        private Editor put(String key, Object value) {
            made.put(key, value);
            return this;
        }

        @Override
        public Editor putInt(String key, int value) {
            return put(key, value);
        }

        @Override
        public Editor putFloat(String key, float value) {
            return put(key, value);
        }

        @Override
        public Editor remove(String key) {
            return put(key, null);
        }

        @Override
        public void apply() {
            stored.putAll(made);
            stored.values().removeIf(Objects::isNull);
        }
    }
}
