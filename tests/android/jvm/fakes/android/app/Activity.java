package android.app;

import android.content.ActivityNotFoundException;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import android.view.Display;
import android.view.View;
import android.view.WindowManager;
import fake.World;
import java.util.Map;

public class Activity extends Context {
    public View content;
    /** The last of finish and moveTaskToBack that was called. */
    public String fate;
    private Map<Integer, View> views;

    public final void launch(Bundle saved) {
        onCreate(saved);
        onStart();
    }

    public final void setShown(boolean shown) {
        if (shown) {
            onStart();
        } else {
            onStop();
        }
    }

    /** Returns the saved state. */
    public final Bundle end() {
        Bundle state = new Bundle();
        onStop();
        onSaveInstanceState(state);
        onDestroy();
        return state;
    }

    /** Answers the last request with a document, or cancels it for null. */
    public final void answer(String address) {
        Intent result = new Intent(null);
        result.data = new Uri(address);
        onActivityResult(World.phone.lastRequest, address == null ? 0 : -1,
                address == null ? null : result);
    }

    protected void onCreate(Bundle saved) {
    }

    protected void onStart() {
    }

    protected void onStop() {
    }

    protected void onSaveInstanceState(Bundle state) {
    }

    protected void onDestroy() {
    }

    protected void onActivityResult(int request, int result, Intent data) {
    }

    public void onWindowFocusChanged(boolean focused) {
    }

    public void setContentView(int layout) {
        views = World.phone.app.inflate(layout);
    }

    public void setContentView(View view) {
        content = view;
    }

    public View findViewById(int id) {
        World.phone.requireMainThread();
        return views.get(id);
    }

    public WindowManager getWindowManager() {
        return Display::new;
    }

    public void startActivityForResult(Intent intent, int request) {
        if (World.phone.unanswered.contains(intent.words.get(0))) {
            throw new ActivityNotFoundException();
        }
        World.phone.started.add(intent);
        World.phone.lastRequest = request;
    }

    public void finish() {
        fate = "finish";
    }

    public boolean moveTaskToBack(boolean anyActivity) {
        fate = "moveTaskToBack";
        return true;
    }
}
