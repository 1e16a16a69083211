package scanlab.benchmarks.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scanlab.benchmarks.report.chart.SavedChart;
import scanlab.benchmarks.results.ResultsFolder;
import scanlab.engine.text.PrintableText;

/**
 * A page being written. Each part goes into its Markdown and its HTML at once, so the two cannot differ. Every string is
 * plain text, and stays text. The HTML needs no other file, and lets a browser run only the script that sorts.
 */
final class Document {
    private static final Pattern MARK_UP = Pattern.compile("[\\\\`*_\\[\\]|#~$]|^[-+]|(?<=^\\d{1,9})[.)](?= )");

    private final StringJoiner markdown = new StringJoiner("\n\n", "", "\n");
    private final StringBuilder html = new StringBuilder();
    private String title = "";

    /** A link. */
    record Link(String text, String target) {
        static Link toHeading(String heading) {
            return new Link(heading, "#" + anchorOf(heading));
        }
    }

    /** As code hosts name the anchor of a heading in Markdown. */
    static String anchorOf(String heading) {
        return heading.toLowerCase(Locale.ROOT).replace(' ', '-').replaceAll("[^\\w-]", "");
    }

    /** Writes the same content as {@code NAME.html} and as {@code NAME.md}. */
    static void saveBoth(ResultsFolder folder, String name, Consumer<Document> content) throws IOException {
        Document page = new Document();
        content.accept(page);
        String script = resource("sort.js");
        String whole = resource("page.html")
                .formatted(sha256(script), PrintableText.asHtml(page.title), resource("page.css"), page.html, script);
        folder.write(name + ".html", whole.getBytes(UTF_8));
        folder.write(name + ".md", page.markdown.toString().getBytes(UTF_8));
    }

    /** Throws unless {@link #saveBoth} could replace the pages. Asked before any chart is replaced. */
    static void requireReplaceable(ResultsFolder folder, String name) {
        folder.requireReplaceable(name + ".html");
        folder.requireReplaceable(name + ".md");
    }

    /** A fixed part of a page. A browser hashes a script with line feeds alone, whatever a checkout gave it. */
    static String resource(String name) {
        try (InputStream in = requireNonNull(Document.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8).replace("\r", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Level 1 is the page's title. */
    void heading(int level, String text) {
        title = level == 1 ? text : title;
        add(
                "#".repeat(level) + " " + plain(text),
                element("h" + level, level == 2 ? attribute("id", anchorOf(text)) : "", text));
    }

    void paragraph(String text) {
        add(plain(text), element("p", "", text));
    }

    /** Small print. */
    void note(String text) {
        add(plain(text), element("p", " class=note", text));
    }

    void links(List<Link> links) {
        add(
                each(links, " · ", link -> "[" + plain(link.text()) + "](" + link.target() + ")"),
                "<p class=links>" + each(links, "", link -> element("a", attribute("href", link.target()), link.text()))
                        + "</p>\n");
    }

    /** The fence is longer than any run of backticks that could close it. */
    void code(String text) {
        String fence = "```";
        while (text.contains(fence)) {
            fence += "`";
        }
        add(fence + "sql\n" + text + "\n" + fence, element("pre", "", text));
    }

    void list(List<String> items) {
        list("<ul>", items);
    }

    private void list(String openingTag, List<String> items) {
        add(
                each(items, "\n", item -> "- " + plain(item)),
                openingTag + each(items, "", item -> element("li", "", item)) + "</ul>\n");
    }

    /** A list that stands out. */
    void findings(List<String> sentences) {
        list("<ul class=findings>", sentences);
    }

    void facts(Map<String, String> facts) {
        add(
                each(facts.entrySet(), "\n", fact -> "- " + plain(fact.getKey() + ": " + fact.getValue())),
                "<dl>"
                        + each(
                                facts.entrySet(),
                                "",
                                fact -> element("dt", "", fact.getKey()) + element("dd", "", fact.getValue()))
                        + "</dl>\n");
    }

    void chart(SavedChart chart) {
        String data = "data:image/svg+xml;base64,"
                + Base64.getEncoder().encodeToString(chart.svg().getBytes(UTF_8));
        add(
                "![" + plain(chart.description()) + "](" + chart.path() + ".svg)",
                "<figure tabindex=0><img" + attribute("alt", chart.description()) + attribute("src", data)
                        + "></figure>\n");
    }

    void table(Listing table) {
        List<Integer> columns =
                IntStream.range(0, table.titles().size()).boxed().toList();
        List<String> classes = columns.stream()
                .map(column -> table.hasFigures(column) ? " class=figure" : "")
                .toList();
        String rule = each(columns, " | ", column -> table.hasFigures(column) ? "--:" : "---");
        String head = each(
                columns,
                "",
                column -> "<th scope=col" + classes.get(column) + ">"
                        + element("button", "", table.titles().get(column)) + "</th>");
        String body = each(
                table.rows(),
                "",
                row -> "<tr>"
                        + each(
                                columns,
                                "",
                                column -> element(
                                        "td",
                                        classes.get(column) + attributesOf(row.get(column)),
                                        row.get(column).text()))
                        + "</tr>\n");
        add(
                "| " + each(table.titles(), " | ", Document::plain) + " |\n| " + rule + " |"
                        + each(table.rows(), "", row -> "\n| " + each(row, " | ", cell -> plain(cell.text())) + " |"),
                "<div class=wide><table><thead><tr>" + head + "</tr></thead><tbody>\n" + body
                        + "</tbody></table></div>\n");
    }

    private void add(String asMarkdown, String asHtml) {
        markdown.add(asMarkdown);
        html.append(asHtml);
    }

    private static <T> String each(Collection<T> parts, String between, Function<T, String> text) {
        return parts.stream().map(text).collect(Collectors.joining(between));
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

    private static String element(String tag, String attributes, String text) {
        return "<" + tag + attributes + ">" + PrintableText.asHtml(text) + "</" + tag + ">\n";
    }

    private static String attribute(String name, String value) {
        return " " + name + "=\"" + PrintableText.asHtml(value) + "\"";
    }

    /** Text as Markdown. */
    private static String plain(String text) {
        return PrintableText.asHtml(
                        MARK_UP.matcher(text.replaceAll("\\s+", " ").strip()).replaceAll("\\\\$0"))
                .replace("&quot;", "\"");
    }

    private static String sha256(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("Every Java has SHA-256.", impossible);
        }
    }
}
