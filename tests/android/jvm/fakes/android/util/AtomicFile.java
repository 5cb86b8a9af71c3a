package android.util;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

public class AtomicFile {
    private final File file;
    private final File draft;

    public AtomicFile(File file) {
        this.file = file;
        draft = new File(file + ".new");
    }

    public FileOutputStream startWrite() throws IOException {
        return new FileOutputStream(draft);
    }

    public void finishWrite(FileOutputStream output) {
        close(output);
        draft.renameTo(file);
    }

    public void failWrite(FileOutputStream output) {
        if (output != null) {
            close(output);
            draft.delete();
        }
    }

    public void delete() {
        file.delete();
    }

    private static void close(FileOutputStream output) {
        try {
            output.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
