package scanlab.course.notebooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import scanlab.engine.text.PrintableText;

/** A notebook as one HTML file, which loads nothing and runs no script. */
final class LessonPage {
    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Parser MARKDOWN = Parser.builder().extensions(TABLES).build();
    private static final HtmlRenderer HTML = HtmlRenderer.builder()
            .extensions(TABLES)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .build();

    /** The only HTML that a text cell may use: lines that fold an answer away, as the renderer has escaped them. */
    private static final String FOLD_START = "<p>&lt;details&gt;&lt;summary&gt;([\\w ]+)&lt;/summary&gt;</p>";

    private static final String FOLD_END = "<p>&lt;/details&gt;</p>";

    private final StringBuilder body = new StringBuilder();

    void addText(String markdown) {
        body.append(HTML.render(MARKDOWN.parse(markdown))
                .replaceAll(FOLD_START, "<details><summary>$1</summary>")
                .replace(FOLD_END, "</details>"));
    }

    void addCode(String source, List<Output> outputs) {
        body.append("<pre class=\"code\">").append(PrintableText.asHtml(source)).append("</pre>\n");
        outputs.forEach(output ->
                body.append("<div class=\"output\">").append(output.toHtml()).append("</div>\n"));
    }

    void addFailure(String message) {
        body.append("<pre class=\"failure\">")
                .append(PrintableText.asHtml(message))
                .append("</pre>\n");
    }

    String toHtml(String title) throws IOException {
        try (InputStream frame = requireNonNull(LessonPage.class.getResourceAsStream("lesson.html"))) {
            return new String(frame.readAllBytes(), UTF_8).formatted(PrintableText.asHtml(title), body);
        }
    }
}
