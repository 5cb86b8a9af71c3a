package android.view;

public record WindowInsets(int getSystemWindowInsetLeft, int getSystemWindowInsetTop,
        int getSystemWindowInsetRight, int getSystemWindowInsetBottom) {
}
