package android.content;

import fake.World;

public class ClipboardManager {
    public void setPrimaryClip(ClipData clip) {
        World.phone.clipboard = clip.text().toString();
    }
}
