package hingewave.foldspace;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import android.webkit.ValueCallback;
import android.webkit.WebChromeClient;
import android.webkit.WebView;
import android.widget.Toast;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Copies of the save, out and in, through the system's file picker. */
final class Documents extends WebChromeClient {
    private static final int EXPORT = 1;
    private static final int IMPORT = 2;

    private final Activity activity;
    private String exporting;
    private ValueCallback<Uri[]> importing;

    Documents(Activity activity, Bundle saved) {
        this.activity = activity;
        exporting = saved == null ? null : saved.getString("exporting");
    }

    /** Android may end the game while the picker is in front. */
    void save(Bundle state) {
        state.putString("exporting", exporting);
    }

    void export(String name, String text) {
        exporting = text;
        ask(new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("application/json")
                .putExtra(Intent.EXTRA_TITLE, name), EXPORT);
    }

    @Override
    public boolean onShowFileChooser(WebView view, ValueCallback<Uri[]> answer,
            FileChooserParams wishes) {
        onChosen(IMPORT, null);
        importing = answer;
        // Any type: providers disagree about what a .json file is.
        ask(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), IMPORT);
        return true;
    }

    /** The document is null if the player chose none. */
    void onChosen(int request, Uri document) {
        if (request == IMPORT && importing != null) {
            importing.onReceiveValue(document == null ? null : new Uri[] {document});
            importing = null;
        } else if (request == EXPORT && exporting != null) {
            if (document != null) {
                say(write(document, exporting) ? R.string.exported : R.string.not_exported);
            }
            exporting = null;
        }
    }

    private void ask(Intent picker, int request) {
        try {
            activity.startActivityForResult(picker.addCategory(Intent.CATEGORY_OPENABLE), request);
        } catch (ActivityNotFoundException none) {
            say(R.string.no_picker);
            onChosen(request, null);
        }
    }

    private boolean write(Uri document, String text) {
        // Plain "w" leaves the tail of a longer file.
        try (OutputStream file = activity.getContentResolver().openOutputStream(document, "wt")) {
            if (file == null) {
                return false;
            }
            file.write(text.getBytes(StandardCharsets.UTF_8));
            return true;
        } catch (IOException | SecurityException | IllegalArgumentException failure) {
            return false;
        }
    }

    private void say(int text) {
        Toast.makeText(activity, text, Toast.LENGTH_LONG).show();
    }
}
