package scanlab.benchmarks.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scanlab.benchmarks.results.Machine;
import scanlab.benchmarks.results.ResultRow;
import scanlab.benchmarks.results.RunRecord;

/** {@code report.html}: one file that needs no network. All text from a run goes through {@link #element}. */
final class ReportPage {
    private final RunRecord run;
    private final Map<Standings, List<byte[]>> svgCharts;
    private final StringBuilder html = new StringBuilder();

    ReportPage(RunRecord run, Map<Standings, List<byte[]>> svgCharts) {
        this.run = run;
        this.svgCharts = svgCharts;
    }

    String render(Map<String, List<Standings>> experiments) throws IOException {
        experiments.forEach(this::addExperiment);
        addSetUp();
        try (InputStream template = requireNonNull(ReportPage.class.getResourceAsStream("report.html"))) {
            return new String(template.readAllBytes(), UTF_8).replace("<!-- results -->", html);
        }
    }

    private void addExperiment(String name, List<Standings> questions) {
        Optional<RunRecord.ExperimentNote> note = run.experiments().stream()
                .filter(experiment -> experiment.name().equals(name))
                .findFirst();
        element("h2", name);
        note.ifPresent(experiment -> element("p", experiment.asks()));
        for (Standings standings : questions) {
            element("h3", standings.question() + ", " + standings.inputRows());
            note.map(experiment -> experiment.questions().get(standings.question()))
                    .ifPresent(sql -> element("pre", sql));
            standings.memoryFinding().ifPresent(finding -> element("p", finding));
            element("p", standings.finding());
            addChart(standings);
            addTable(standings);
            note.ifPresent(experiment -> element("p class=note", checked(standings, experiment)));
        }
    }

    private void addChart(Standings standings) {
        for (byte[] svg : svgCharts.getOrDefault(standings, List.of())) {
            html.append(
                            "<div class=wide><img alt=\"A chart of the figures in the table below\" src=\"data:image/svg+xml;base64,")
                    .append(Base64.getEncoder().encodeToString(svg))
                    .append("\"></div>\n");
        }
    }

    private void addTable(Standings standings) {
        List<Heading> headings = Heading.filled(Stream.of(Heading.values()), List.of(standings));
        html.append("<div class=wide><table><thead><tr>");
        headings.forEach(heading -> element(heading.isFigure() ? "th class=figure" : "th", heading.title()));
        html.append("</tr></thead><tbody>");
        for (ResultRow row : standings.rows()) {
            html.append("<tr>");
            headings.forEach(
                    heading -> element(heading.isFigure() ? "td class=figure" : "td", heading.cell(standings, row)));
            html.append("</tr>");
        }
        html.append("</tbody></table></div>\n");
        standings.rows().stream()
                .filter(row -> !row.detail().isEmpty())
                .forEach(row ->
                        element("p class=note", standings.fullLabel(row) + ": " + row.status() + ": " + row.detail()));
    }

    private String checked(Standings standings, RunRecord.ExperimentNote experiment) {
        long calls = standings.rows().stream()
                .flatMap(row -> run.noteOn(row.id()).stream())
                .mapToLong(RunRecord.CaseNote::callsChecked)
                .sum();
        return "Checked: " + Figures.count(calls, "call") + ", warm-up included, against " + experiment.checkedAgainst()
                + ".";
    }

    private void addSetUp() {
        Machine machine = run.machine();
        RunRecord.Settings settings = run.settings();
        element("h2", "This run");
        html.append("<dl>");
        fact("Command", run.command());
        fact("Started", run.started());
        fact(
                "Machine",
                machine.cpu() + ", " + Figures.count(machine.cores(), "core") + ", "
                        + Figures.bytes(machine.memoryBytes()) + ", " + machine.os());
        fact("JDK", machine.jdk());
        fact(
                "Libraries",
                run.libraries().entrySet().stream()
                        .map(library -> library.getKey() + " " + library.getValue())
                        .collect(Collectors.joining(", ")));
        fact("Commit", Objects.requireNonNullElse(run.commit(), "not known"));
        fact("Seed", Long.toString(settings.seed()));
        fact("Sampling", settings.preset() + ": " + settings.sampling());
        fact("Interval", settings.interval());
        html.append("</dl>");
    }

    private void fact(String name, String value) {
        element("dt", name);
        element("dd", value);
    }

    /** Adds an element whose content is shown as text, whatever characters it holds. */
    private void element(String tagAndAttributes, String text) {
        html.append('<').append(tagAndAttributes).append('>');
        html.append(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"));
        html.append("</").append(tagAndAttributes.split(" ", 2)[0]).append(">\n");
    }
}
