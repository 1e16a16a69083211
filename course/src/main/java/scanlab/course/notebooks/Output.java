package scanlab.course.notebooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.Map;
import java.util.function.UnaryOperator;
import scanlab.engine.text.PrintableText;

/** Something that a cell gave its reader. */
sealed interface Output {
    /** As a terminal would show it. */
    String text();

    /** The same with each text in it changed. */
    Output map(UnaryOperator<String> change);

    default String toHtml() {
        return "<pre>" + PrintableText.asHtml(text()) + "</pre>";
    }

    /** The forms that Jupyter chooses from, by media type. */
    default Map<String, String> forms() {
        return Map.of("text/plain", text(), "text/html", toHtml());
    }

    /** What went to standard output or standard error. */
    record Printed(String text) implements Output {
        @Override
        public Output map(UnaryOperator<String> change) {
            return new Printed(change.apply(text));
        }
    }

    /** A table or a note, whose HTML has every value escaped. */
    record Markup(String text, String toHtml) implements Output {
        static Markup note(String text) {
            // JupyterLab would typeset whatever stands between two dollar signs, but for this class.
            return new Markup(text, "<p class=\"mathjax_ignore\"><em>" + PrintableText.asHtml(text) + "</em></p>");
        }

        @Override
        public Output map(UnaryOperator<String> change) {
            return new Markup(change.apply(text), change.apply(toHtml));
        }
    }

    /** A chart or a plan. */
    record Drawing(String text, String svg) implements Output {
        @Override
        public Output map(UnaryOperator<String> change) {
            return new Drawing(change.apply(text), change.apply(svg));
        }

        /** As an image it can run no script, so JupyterLab shows it even in a notebook that has not been run yet. */
        @Override
        public String toHtml() {
            return "<img alt=\"" + PrintableText.asHtml(text) + "\" src=\"data:image/svg+xml;base64,"
                    + Base64.getEncoder().encodeToString(svg.getBytes(UTF_8)) + "\">";
        }

        @Override
        public Map<String, String> forms() {
            return Map.of("text/plain", text, "text/html", toHtml(), "image/svg+xml", svg);
        }
    }
}
