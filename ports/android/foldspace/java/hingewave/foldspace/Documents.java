package hingewave.foldspace;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.net.Uri;
import android.os.Handler;
import android.os.Looper;
import android.webkit.ValueCallback;
import android.webkit.WebChromeClient;
import android.webkit.WebView;
import android.widget.Toast;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Copies of the save, out and in, through the system's file picker. */
final class Documents extends WebChromeClient {
    private static final int EXPORT = 1;
    private static final int IMPORT = 2;

    private final Activity activity;
    /** Android may end the game behind the picker, and a long game's save overfills a Bundle. */
    private final File exporting;
    private ValueCallback<Uri[]> importing;

    Documents(Activity activity) {
        this.activity = activity;
        exporting = new File(activity.getFilesDir(), "exporting.json");
    }

    void export(String name, String text) {
        try (OutputStream file = new FileOutputStream(exporting)) {
            file.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException full) {
            say(R.string.not_exported);
            return;
        }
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
        } else if (request == EXPORT) {
            if (document != null) {
                deliver(document);
            }
            exporting.delete();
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

    /** On another thread, since the document may be on a server. */
    private void deliver(final Uri document) {
        final byte[] copy = new byte[(int) exporting.length()];
        try (DataInputStream file = new DataInputStream(new FileInputStream(exporting))) {
            file.readFully(copy);
        } catch (IOException gone) {
            say(R.string.not_exported);
            return;
        }
        new Thread() {
            @Override
            public void run() {
                say(write(document, copy) ? R.string.exported : R.string.not_exported);
            }
        }.start();
    }

    private boolean write(Uri document, byte[] copy) {
        try (OutputStream file = open(document)) {
            if (file != null) {
                file.write(copy);
            }
            return file != null;
        } catch (IOException | RuntimeException failure) {
            return false; // another app provides the document, and its exceptions come through
        }
    }

    /** Plain "w" may leave the tail of a longer file, but some providers know nothing else. */
    private OutputStream open(Uri document) throws FileNotFoundException {
        try {
            return activity.getContentResolver().openOutputStream(document, "wt");
        } catch (FileNotFoundException | IllegalArgumentException
                | UnsupportedOperationException refused) {
            return activity.getContentResolver().openOutputStream(document, "w");
        }
    }

    private void say(final int text) {
        new Handler(Looper.getMainLooper()).post(new Runnable() {
            @Override
            public void run() {
                Toast.makeText(activity, text, Toast.LENGTH_LONG).show();
            }
        });
    }
}
