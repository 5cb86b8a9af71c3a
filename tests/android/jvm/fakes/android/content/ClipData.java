package android.content;

public record ClipData(CharSequence text) {
    public static ClipData newPlainText(CharSequence label, CharSequence text) {
        return new ClipData(text);
    }
}
