package android.os;

public class Build {
    public static final String MANUFACTURER = "Fake";
    public static final String MODEL = "Foldable";

    public static class VERSION {
        public static final String RELEASE = "11";
    }
}
