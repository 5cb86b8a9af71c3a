package fake;

import android.view.SurfaceView;
import android.view.View;
import android.widget.RadioGroup;
import android.widget.SeekBar;
import android.widget.TextView;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/** An app's resources and assets, as packaging/android/build.sh left them. */
public record App(String name, String javaPackage) {
    public File file(String path) {
        return new File(System.getProperty("android.build"), name + "/" + path);
    }

    /** As R.type.name. */
    public int id(String type, String resource) {
        try {
            return Class.forName(javaPackage + ".R$" + type).getField(resource).getInt(null);
        } catch (ReflectiveOperationException missing) {
            throw new AssertionError(missing);
        }
    }

    public String string(int id) {
        Map<Integer, String> strings = new HashMap<>();
        Arrays.stream(file("res/values").listFiles()).forEach(values -> each(values, "string",
                element -> strings.put(id("string", element.getAttribute("name")),
                        element.getTextContent())));
        return strings.get(id);
    }

    /** The views that have names, each of its class, and hidden if a parent is. */
    public Map<Integer, View> inflate(int layout) {
        Map<Integer, View> views = new HashMap<>();
        Map<Object, View> made = new HashMap<>();
        for (File file : file("res/layout").listFiles()) {
            if (id("layout", file.getName().replace(".xml", "")) == layout) {
                each(file, "*", element -> {
                    View view = create(element);
                    view.parent = made.get(element.getParentNode());
                    made.put(element, view);
                    if (element.hasAttribute("android:id")) {
                        view.id = id("id", element.getAttribute("android:id").split("/")[1]);
                        views.put(view.id, view);
                    }
                });
            }
        }
        return views;
    }

    private static View create(Element element) {
        View view = switch (element.getTagName()) {
            case "TextView", "Button", "RadioButton" -> new TextView();
            case "RadioGroup" -> new RadioGroup();
            case "SurfaceView" -> new SurfaceView();
            case "SeekBar" -> new SeekBar(
                    Integer.parseInt(element.getAttribute("android:progress")),
                    Integer.parseInt(element.getAttribute("android:max")));
            default -> new View(null);
        };
        view.setVisibility("gone".equals(element.getAttribute("android:visibility")) ? 8 : 0);
        return view;
    }

    private static void each(File xml, String tag, Consumer<Element> action) {
        try {
            NodeList elements = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(xml)
                    .getElementsByTagName(tag);
            for (int i = 0; i < elements.getLength(); i++) {
                action.accept((Element) elements.item(i));
            }
        } catch (IOException | SAXException | ParserConfigurationException unreadable) {
            throw new AssertionError(unreadable);
        }
    }
}
