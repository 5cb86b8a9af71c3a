package tests;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import android.hardware.Sensor;
import android.net.Uri;
import android.os.Bundle;
import android.view.WindowInsets;
import android.webkit.JavascriptInterface;
import android.webkit.WebResourceResponse;
import android.webkit.WebView;
import fake.App;
import fake.World;
import hingewave.foldspace.GameActivity;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;
import org.json.JSONTokener;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Foldspace's shell. The page's own tests, in Chromium, use the same file of messages. */
public class GameTest {
    private static final String ORIGIN = "https://appassets.androidplatform.net/";

    @Rule
    public final TemporaryFolder folder = new TemporaryFolder();

    private final ExecutorService pageThread = Executors.newSingleThreadExecutor();
    private JSONObject messages;
    private World phone;
    private GameActivity game;
    private WebView view;

    @Before
    public void makePhone() throws IOException, JSONException {
        messages = new JSONObject(Files.readString(Path.of("tests/web/bridge-messages.json")));
        phone = new World(new App("foldspace", "hingewave.foldspace"), folder.getRoot());
        phone.metrics.density = 2.625f;
        phone.fit(Sensor.TYPE_HINGE_ANGLE);
    }

    @After
    public void end() {
        game.end();
        pageThread.shutdown();
        assertTrue(phone.listeners.isEmpty() && phone.displayListeners.isEmpty());
    }

    private JSONObject toPage(String name) throws JSONException {
        return messages.getJSONObject("toPage").getJSONObject(name);
    }

    private JSONObject toShell(String name) throws JSONException {
        return messages.getJSONObject("toShell").getJSONObject(name);
    }

    /** Starts on the panel that a message describes. */
    private void launch(String display, Bundle saved) throws JSONException {
        phone.light(toPage(display).getInt("width"), toPage(display).getInt("height"), 0);
        game = new GameActivity();
        game.launch(saved);
        view = (WebView) game.content;
        game.onWindowFocusChanged(true);
        show(display, 0);
        phone.run(0);
    }

    private void show(String display, int quarterTurns) throws JSONException {
        int width = toPage(display).getInt("width");
        int height = toPage(display).getInt("height");
        JSONArray insets = toPage(display).getJSONArray("insets");
        phone.light(width, height, quarterTurns);
        view.arrange(0, 0, width, height, new WindowInsets(insets.getInt(0), insets.getInt(1),
                insets.getInt(2), insets.getInt(3)));
        phone.run(0.02);
    }

    private void post(Object message) throws Exception {
        Object shell = view.objects.get("FoldspaceShell");
        Method post = shell.getClass().getMethod("post", String.class);
        assertNotNull(post.getAnnotation(JavascriptInterface.class));
        String text = message == null ? null : message.toString();
        pageThread.submit(() -> post.invoke(shell, text)).get();
        phone.await();
    }

    private static Map<String, String> members(JSONObject message) throws JSONException {
        Map<String, String> members = new TreeMap<>();
        for (int i = 0; i < message.length(); i++) {
            String key = message.names().getString(i);
            members.put(key, new JSONArray().put(message.get(key)).toString());
        }
        return members;
    }

    private List<Map<String, String>> heard() throws JSONException {
        String call = "window.foldspaceBridge?.receive(";
        List<Map<String, String>> heard = new ArrayList<>();
        for (String script : view.scripts) {
            assertTrue(script, script.startsWith(call) && script.endsWith("\")"));
            Object text = new JSONTokener(script.substring(call.length())).nextValue();
            heard.add(members(new JSONObject((String) text)));
        }
        view.scripts.clear();
        return heard;
    }

    private void assertHeard(String... names) throws JSONException {
        List<Map<String, String>> expected = new ArrayList<>();
        for (String name : names) {
            expected.add(members(toPage(name)));
        }
        assertEquals(expected, heard());
    }

    private WebResourceResponse get(String address) {
        return view.client.shouldInterceptRequest(view, () -> new Uri(address));
    }

    @Test
    public void tellsAReadyPageEverythingAndThenEachReading() throws Exception {
        launch("bookInner", null);
        phone.bend(180);
        assertHeard();
        post(toShell("ready"));
        assertHeard("hasHinge", "bookInner", "detentFlat");
        phone.sense(Sensor.TYPE_HINGE_ANGLE, 0.004, 112.5f);
        phone.sense(Sensor.TYPE_HINGE_ANGLE, 0, Float.NaN);
        phone.bend(90);
        phone.bend(0);
        assertHeard("angle", "detentHalfOpen", "detentShut");
        post(toShell("ready")); // reloaded
        assertHeard("hasHinge", "bookInner", "detentShut");
    }

    @Test
    public void changesPanelsAndTurnsWithoutRestarting() throws Exception {
        launch("bookInner", null);
        post(toShell("ready"));
        assertHeard("hasHinge", "bookInner");
        show("bookOuter", 0);
        assertHeard("bookOuter");
        show("bookInnerTurned", 1);
        assertHeard("bookInnerTurned");
        assertEquals(1, view.loaded.size());
        assertNull(game.fate);
    }

    @Test
    public void findsTheCreaseOfAFlipPhone() throws Exception {
        launch("flipInner", null);
        phone.bend(180);
        post(toShell("ready"));
        assertHeard("hasHinge", "flipInner", "detentFlat");
    }

    @Test
    public void knowsABooksCoverAtFirstSight() throws Exception {
        launch("bookOuter", null);
        phone.bend(0);
        post(toShell("ready"));
        assertHeard("hasHinge", "bookOuter", "detentShut");
    }

    @Test
    public void givesAPhoneThatDoesNotFoldNoCrease() throws Exception {
        phone.sensors.clear();
        launch("barPhone", null);
        post(toShell("ready"));
        assertHeard("hasNoHinge", "barPhone");
    }

    @Test
    public void placesTheCreaseWithinASharedScreen() throws Exception {
        launch("bookInner", null);
        post(toShell("ready"));
        heard();
        for (int left : new int[] {700, 1110}) {
            view.arrange(left, 0, 2208 - left, 1840, new WindowInsets(0, 0, 0, 0));
            phone.run(0.02);
        }
        assertEquals(List.of("[[404,0,0,1840]]", "[null]"),
                heard().stream().map(message -> message.get("crease")).toList());
    }

    @Test
    public void restsOutOfSightAndCatchesUp() throws Exception {
        launch("bookInner", null);
        post(toShell("ready"));
        heard();
        game.setShown(false);
        assertTrue(view.paused && phone.listeners.isEmpty());
        phone.bend(90);
        game.setShown(true);
        phone.run(0.02);
        assertFalse(view.paused);
        assertHeard("detentHalfOpen");
    }

    @Test
    public void passesBackOnAndNeverTrapsThePlayer() throws Exception {
        launch("bookInner", null);
        game.onBackPressed();
        assertEquals("the page never started", "finish", game.fate);
        game.fate = null;
        post(toShell("ready"));
        heard();
        game.onBackPressed();
        assertHeard("back");
        phone.run(10);
        assertNull(game.fate);
        post(toShell("leave"));
        assertEquals("moveTaskToBack", game.fate);
    }

    @Test
    public void leavesOnBackWhenTheGameHasCrashedOrIsReloadingOrHangs() throws Exception {
        launch("bookInner", null);
        post(toShell("ready"));
        for (String answer : new String[] {"false", "null", null}) {
            game.fate = null;
            view.answer = answer;
            game.onBackPressed();
            phone.run(answer == null ? 3 : 0);
            assertEquals(answer, "finish", game.fate);
        }
    }

    @Test
    public void replacesAViewWhoseProcessIsGoneButNotAgainAndAgain() throws Exception {
        launch("bookInner", null);
        for (int loss = 0; loss < 2; loss++) {
            phone.run(600);
            post(toShell("ready"));
            view.loseProcess();
            phone.bend(90 + loss);
            assertTrue(view.destroyed && view != game.content && game.fate == null);
            view = (WebView) game.content;
            assertEquals(List.of(ORIGIN + "foldspace/index.html"), view.loaded);
        }
        show("bookInner", 0);
        phone.bend(180);
        post(toShell("ready"));
        assertHeard("hasHinge", "bookInner", "detentFlat");

        view.loseProcess();
        phone.bend(90);
        game.onWindowFocusChanged(true);
        phone.run(1);
        assertEquals("finish", game.fate);
        assertEquals(1, phone.toasts.size());
    }

    @Test
    public void waitsToBeShownBeforeReplacingAViewThatAndroidEnded() throws Exception {
        launch("bookInner", null);
        for (int loss = 0; loss < 2; loss++) {
            post(toShell("ready"));
            game.setShown(false);
            view.loseProcess();
            phone.run(1);
            assertFalse(game.content instanceof WebView);
            game.setShown(true);
            view = (WebView) game.content;
            assertTrue(view.loaded.size() == 1 && !view.paused && game.fate == null);
        }
    }

    @Test
    public void ignoresWhatItDoesNotUnderstand() throws Exception {
        launch("bookInner", null);
        for (String text : new String[] {null, "", "[", "{}", "{\"type\":\"new\"}",
            "{\"type\":\"export\"}"}) {
            post(text);
        }
        assertHeard();
        assertTrue(phone.started.isEmpty() && game.fate == null);
    }

    @Test
    public void exportsTheSaveEvenIfEndedBehindThePicker() throws Exception {
        launch("bookInner", null);
        post(toShell("export"));
        assertEquals(List.of("android.intent.action.CREATE_DOCUMENT", "application/json",
                "android.intent.extra.TITLE=foldspace-save.json",
                "android.intent.category.OPENABLE"), phone.started.get(0).words);
        launch("bookInner", game.end());
        Path copy = Files.writeString(folder.newFile().toPath(), "an older copy".repeat(20));
        phone.documents.put("content://files/1", copy.toFile());
        game.answer("content://files/1");
        phone.await();
        assertEquals(toShell("export").getString("text"), Files.readString(copy));
        post(toShell("export"));
        game.answer("content://files/forbidden");
        phone.await();
        assertEquals(List.of("A copy of your save was written.",
                "The copy could not be written there. Your save is unchanged."), phone.toasts);
    }

    @Test
    public void exportsThroughProvidersThatCannotTruncateAndSurvivesBrokenOnes() throws Exception {
        launch("bookInner", null);
        File copy = folder.newFile();
        phone.documents.put("content://cloud/1", copy);
        for (String document : List.of("content://cloud/1", "content://broken/1")) {
            post(toShell("export"));
            game.answer(document);
            phone.await();
        }
        assertEquals(toShell("export").getString("text"), Files.readString(copy.toPath()));
        assertEquals(List.of("A copy of your save was written.",
                "The copy could not be written there. Your save is unchanged."), phone.toasts);
        assertEquals(List.of(copy), List.of(phone.files.listFiles()));
    }

    @Test
    public void answersEveryRequestForAFileOnce() throws Exception {
        launch("bookInner", null);
        List<String> answers = new ArrayList<>();
        for (String chosen : new String[] {"content://files/1", null}) {
            assertTrue(view.chrome.onShowFileChooser(view,
                    files -> answers.add(Arrays.toString(files)), null));
            game.answer(chosen);
        }
        phone.unanswered.add("android.intent.action.OPEN_DOCUMENT");
        view.chrome.onShowFileChooser(view, files -> answers.add(Arrays.toString(files)), null);
        assertEquals(List.of("[content://files/1]", "null", "null"), answers);
    }

    @Test
    public void servesTheWholeGameAndNothingElse() throws Exception {
        launch("bookInner", null);
        assertTrue(view.getSettings().scripts && view.getSettings().storage);
        assertEquals(List.of(ORIGIN + "foldspace/index.html"), view.loaded);
        assertEquals("text/html", get(view.loaded.get(0) + "?x#y").type());
        assertEquals("text/javascript", get(ORIGIN + "foldspace/bridge.js").type());
        assertEquals("application/wasm", get(ORIGIN + "foldspace/foldspace.wasm").type());
        File assets = phone.app.file("files/assets");
        try (Stream<Path> files = Files.walk(assets.toPath())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                WebResourceResponse answer = get(ORIGIN + assets.toPath().relativize(file));
                assertEquals(Files.size(file), answer.data().readAllBytes().length);
            }
        }
        assertEquals(404, get(ORIGIN + "foldspace/missing.js").status());
        for (String other : List.of("https://elsewhere.invalid/LICENSE.txt", ORIGIN + "%2e%2e/lib",
                "https://appassets.androidplatform.net.invalid/LICENSE.txt")) {
            assertEquals(403, get(other).status());
            assertTrue(view.client.shouldOverrideUrlLoading(view, other));
        }
        assertFalse(view.client.shouldOverrideUrlLoading(view, view.loaded.get(0)));
    }
}
