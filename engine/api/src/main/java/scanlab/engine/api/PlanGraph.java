package scanlab.engine.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import scanlab.engine.plan.Plan;
import scanlab.engine.text.PrintableText;

/** Draws two plans as trees of boxes. Arrows follow the rows upwards, and a step that the rules made or changed is tinted. */
final class PlanGraph {
    private static final int CELLS_A_LINE = 44;
    private static final int MOST_LINES = 12;
    private static final int LINE_HEIGHT = 18;
    private static final int PADDING = 10;
    private static final int BOX_WIDTH = 370;
    private static final int ARROW_LENGTH = 26;
    private static final int MARGIN = 20;
    private static final int TITLE_HEIGHT = 46;

    private final StringBuilder shapes = new StringBuilder();

    private final List<String> unchanged;

    private PlanGraph(Plan written) {
        unchanged = written.steps().stream().map(Plan::describe).toList();
    }

    static String of(Plan before, Plan after) {
        int height = TITLE_HEIGHT + Math.max(heightOf(before), heightOf(after)) + MARGIN;
        int width = widthOf(before) + widthOf(after) + 4 * MARGIN;
        PlanGraph graph = new PlanGraph(before);
        graph.drawTree(Explanation.BEFORE, before, MARGIN, height - MARGIN);
        graph.drawTree(Explanation.AFTER, after, widthOf(before) + 3 * MARGIN, height - MARGIN);
        return String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" \
                font-family="monospace" font-size="13" fill="#1b1f24">
                <rect width="%1$d" height="%2$d" fill="white"/>
                %3$s</svg>
                """, width, height, graph.shapes);
    }

    /** The step's kind, then its details. */
    private static List<String> linesOf(Plan step) {
        String label = PrintableText.escape(step.describe());
        int space = label.indexOf(' ');
        List<String> lines = new ArrayList<>(List.of(label.substring(0, space)));
        lines.addAll(PrintableText.wrap(label.substring(space + 1), CELLS_A_LINE));
        if (lines.size() > MOST_LINES) {
            lines.subList(MOST_LINES - 1, lines.size()).clear();
            lines.add("...");
        }
        return lines;
    }

    private static int boxHeight(Plan step) {
        return linesOf(step).size() * LINE_HEIGHT + 2 * PADDING;
    }

    private static int heightOf(Plan plan) {
        return boxHeight(plan)
                + plan.inputs().stream()
                        .mapToInt(input -> ARROW_LENGTH + heightOf(input))
                        .max()
                        .orElse(0);
    }

    private static int widthOf(Plan plan) {
        return plan.scans().size() * (BOX_WIDTH + MARGIN) - MARGIN;
    }

    /** Both trees stand on the same line, so that their scans are side by side. */
    private void drawTree(String title, Plan plan, int left, int bottom) {
        drawText(title, left, TITLE_HEIGHT - LINE_HEIGHT, true);
        draw(plan, left, bottom - heightOf(plan));
    }

    /** A box is as wide as all that is below it. */
    private void draw(Plan step, int left, int top) {
        shapes.append(String.format(
                Locale.ROOT,
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"6\" fill=\"%s\" stroke=\"#57606a\"/>\n",
                left,
                top,
                widthOf(step),
                boxHeight(step),
                unchanged.contains(step.describe()) ? "#f3f4f6" : "#d7ebff"));
        List<String> lines = linesOf(step);
        for (int line = 0; line < lines.size(); line++) {
            drawText(lines.get(line), left + PADDING, top + PADDING / 2 + (line + 1) * LINE_HEIGHT, line == 0);
        }
        int below = top + boxHeight(step) + ARROW_LENGTH;
        int inputLeft = left;
        for (Plan input : step.inputs()) {
            shapes.append(String.format(
                    Locale.ROOT,
                    "<path d=\"M%d %d v-%d m-5 8 l5 -8 l5 8\" fill=\"none\" stroke=\"#57606a\" stroke-width=\"1.5\"/>\n",
                    inputLeft + widthOf(input) / 2,
                    below,
                    ARROW_LENGTH - 1));
            draw(input, inputLeft, below);
            inputLeft += widthOf(input) + MARGIN;
        }
    }

    private void drawText(String text, int x, int y, boolean bold) {
        String escaped = PrintableText.asHtml(text);
        shapes.append(String.format(
                Locale.ROOT,
                "<text x=\"%d\" y=\"%d\"%s>%s</text>\n",
                x,
                y,
                bold ? " font-weight=\"bold\"" : "",
                escaped));
    }
}
