package scanlab.benchmarks.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Markdown with tables, as code hosts show it. */
final class MarkdownDocument implements Document {
    private static final Pattern MARK_UP = Pattern.compile("[\\\\`*_\\[\\]|#~$]|^[-+]|(?<=^\\d{1,9})[.)](?= )");

    private final StringJoiner blocks = new StringJoiner("\n\n", "", "\n");

    @Override
    public void heading(int level, String text) {
        blocks.add("#".repeat(level) + " " + escape(text));
    }

    @Override
    public void paragraph(String text) {
        blocks.add(escape(text));
    }

    @Override
    public void note(String text) {
        paragraph(text);
    }

    @Override
    public void links(List<Link> links) {
        blocks.add(links.stream()
                .map(link -> "[" + escape(link.text()) + "](" + link.target() + ")")
                .collect(Collectors.joining(" · ")));
    }

    /** The fence is longer than any run of backticks that could close it. */
    @Override
    public void code(String text) {
        String fence = "```";
        while (text.contains(fence)) {
            fence += "`";
        }
        blocks.add(fence + "sql\n" + text + "\n" + fence);
    }

    @Override
    public void list(List<String> items) {
        blocks.add(items.stream().map(item -> "- " + escape(item)).collect(Collectors.joining("\n")));
    }

    @Override
    public void findings(List<String> sentences) {
        list(sentences);
    }

    @Override
    public void facts(Map<String, String> facts) {
        list(facts.entrySet().stream()
                .map(fact -> fact.getKey() + ": " + fact.getValue())
                .toList());
    }

    @Override
    public void chart(SavedChart chart) {
        blocks.add("![" + escape(chart.description()) + "](" + chart.path() + ".svg)");
    }

    @Override
    public void table(Listing table) {
        List<List<String>> lines = new ArrayList<>(table.padded(MarkdownDocument::escape));
        List<String> titles = lines.get(0);
        lines.add(
                1,
                IntStream.range(0, titles.size())
                        .mapToObj(column ->
                                "-".repeat(Math.max(1, titles.get(column).length() - 1))
                                        + (table.hasFigures(column) ? ":" : "-"))
                        .toList());
        blocks.add(lines.stream()
                .map(line -> "| " + String.join(" | ", line) + " |")
                .collect(Collectors.joining("\n")));
    }

    @Override
    public String render() {
        return blocks.toString();
    }

    private static String escape(String text) {
        return MARK_UP.matcher(text.replaceAll("\\s+", " ").strip())
                .replaceAll("\\\\$0")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
