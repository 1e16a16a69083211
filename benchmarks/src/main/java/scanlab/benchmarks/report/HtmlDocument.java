package scanlab.benchmarks.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** One HTML file that needs no other. Its policy lets a browser fetch nothing, and run only the script that sorts. */
final class HtmlDocument implements Document {
    private final StringBuilder html = new StringBuilder();
    private String title = "";

    @Override
    public void heading(int level, String text) {
        title = level == 1 ? text : title;
        element("h" + level, level == 2 ? attribute("id", Document.anchorOf(text)) : "", text);
    }

    @Override
    public void paragraph(String text) {
        element("p", "", text);
    }

    @Override
    public void note(String text) {
        element("p", " class=note", text);
    }

    @Override
    public void links(List<Link> links) {
        html.append("<p class=links>");
        links.forEach(link -> element("a", attribute("href", link.target()), link.text()));
        html.append("</p>\n");
    }

    @Override
    public void code(String text) {
        element("pre", "", text);
    }

    @Override
    public void list(List<String> items) {
        list("<ul>", items);
    }

    private void list(String openingTag, List<String> items) {
        html.append(openingTag);
        items.forEach(item -> element("li", "", item));
        html.append("</ul>\n");
    }

    @Override
    public void findings(List<String> sentences) {
        list("<ul class=findings>", sentences);
    }

    @Override
    public void facts(Map<String, String> facts) {
        html.append("<dl>");
        facts.forEach((name, value) -> {
            element("dt", "", name);
            element("dd", "", value);
        });
        html.append("</dl>\n");
    }

    @Override
    public void chart(SavedChart chart) {
        String data = "data:image/svg+xml;base64," + base64(chart.svg().getBytes(UTF_8));
        html.append("<figure tabindex=0><img")
                .append(attribute("alt", chart.description()))
                .append(attribute("src", data))
                .append("></figure>\n");
    }

    @Override
    public void table(Listing table) {
        List<String> classes = IntStream.range(0, table.titles().size())
                .mapToObj(column -> table.hasFigures(column) ? " class=figure" : "")
                .toList();
        html.append("<div class=wide><table><thead><tr>");
        for (int column = 0; column < classes.size(); column++) {
            html.append("<th scope=col").append(classes.get(column)).append('>');
            element("button", "", table.titles().get(column));
            html.append("</th>");
        }
        html.append("</tr></thead><tbody>\n");
        for (List<Cell> row : table.rows()) {
            html.append("<tr>");
            for (int column = 0; column < classes.size(); column++) {
                element(
                        "td",
                        classes.get(column) + attributesOf(row.get(column)),
                        row.get(column).text());
            }
            html.append("</tr>\n");
        }
        html.append("</tbody></table></div>\n");
    }

    @Override
    public String render() {
        String script = Document.resource("sort.js");
        return Document.resource("page.html")
                .formatted(sha256(script), escape(title), Document.resource("page.css"), html, script);
    }

    private static String attributesOf(Cell cell) {
        return (cell.value() == null ? "" : attribute("data-value", cell.value().toString()))
                + (cell.colour() == null
                        ? ""
                        : attribute(
                                "style",
                                "--colour:#"
                                        + HexFormat.of()
                                                .toHexDigits(cell.colour().getRGB(), 6)));
    }

    private void element(String tag, String attributes, String text) {
        html.append('<')
                .append(tag)
                .append(attributes)
                .append('>')
                .append(escape(text))
                .append("</")
                .append(tag)
                .append(">\n");
    }

    private static String attribute(String name, String value) {
        return " " + name + "=\"" + escape(value) + "\"";
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private static String sha256(String text) {
        try {
            return base64(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("Every Java has SHA-256.", impossible);
        }
    }

    private static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }
}
