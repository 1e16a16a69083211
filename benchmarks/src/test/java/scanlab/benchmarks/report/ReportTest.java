package scanlab.benchmarks.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import scanlab.benchmarks.results.ResultsFolder;
import scanlab.benchmarks.results.Status;

class ReportTest {
    private static final String HOSTILE = "=1+1 <script>alert(\"%s\")</script> | [a](b) &amp; ```\n# x";

    @TempDir
    Path folder;

    @Test
    void everyLessonThatAPageLinksToExists() {
        assertThat(Lessons.NOTEBOOKS.values())
                .allSatisfy(name ->
                        assertThat(Path.of("../notebooks", name + ".ipynb")).isRegularFile());
    }

    @Test
    void usersWordsStayTextInEveryFile() throws Exception {
        String outsider = "=1+1<script>|&lt;\u0001";
        ResultsFolder results = new MadeUpRun(HOSTILE)
                .timed(outsider, 1, 2, 3)
                .without("duckdb", Status.UNSUPPORTED)
                .saveIn(folder);
        assertThat(Report.write(results, results)).isEmpty();
        ComparisonReport.of(results, results).write(results);

        for (String page : List.of("report.html", "compare.html")) {
            assertThat(folder.resolve(page))
                    .content(UTF_8)
                    .containsOnlyOnce("<script>")
                    .contains("=1+1&lt;script&gt;|&amp;lt;");
        }
        assertThat(folder.resolve("report.html"))
                .content(UTF_8)
                .contains("<pre>=1+1 &lt;script&gt;alert(&quot;%s&quot;)");
        String markdown = Files.readString(folder.resolve("report.md"));
        String fenced = "````sql\n" + HOSTILE + "\n````";
        assertThat(markdown)
                .contains(fenced, "| =1+1&lt;script&gt;\\|&amp;lt;", "\\| \\[a\\](b) &amp;amp; \\`\\`\\` \\# x");
        assertThat(markdown.replace(fenced, "")).doesNotContain("<", "\n# x");
        assertThat(folder.resolve("results.csv"))
                .content(UTF_8)
                .contains(",'=1+1<script>", "\"'=1+1 <script>")
                .doesNotContain(",=", "\"=");
        for (String chart : List.of("csv-vs-parquet-q", "compare-csv-vs-parquet")) {
            Element svg = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(folder.resolve("charts/" + chart + ".svg").toFile())
                    .getDocumentElement();
            assertThat(svg.getElementsByTagName("script").getLength()).isZero();
            assertThat(svg.getTextContent()).contains("=1+1<script>|&lt;?", "duckdb");
        }
    }

    @Test
    void theTableLabelsEachCaseAndWorksOutItsRate() {
        Standings standings = new MadeUpRun("")
                .timed("loop", 7, 8, 9)
                .timed("engine", 1, 2, 7)
                .without("duckdb", Status.WRONG)
                .standings();
        assertThat(Heading.table(List.of(Heading.values()), List.of(standings)).lines())
                .containsExactly(
                        "contender           input  warm median   interval  ratio  threads  rows a second",
                        "engine              csv           2 ms  1 to 7 ms   1.0x        2          500 k",
                        "loop, hand-written  csv           8 ms  7 to 9 ms  ~4.0x        1          125 k",
                        "duckdb              csv          wrong                          2");
    }

    @Test
    void aTimeThatItsSamplesDoNotBearOutIsPointedOut() throws IOException {
        ResultsFolder results =
                new MadeUpRun("").timed("engine", 37.1234, 37.2345, 37.3456).saveIn(folder);
        assertThat(results.whyInDoubt()).isEmpty();
        Path csv = folder.resolve("results.csv");
        Files.writeString(csv, Files.readString(csv).replace("37.", "37"));
        assertThat(Report.write(results, results)).singleElement().asString().contains("engine", "spreadsheet");
        assertThat(folder.resolve("report.html")).content(UTF_8).contains("Not checked: the time of engine");
    }

    @Test
    void aLessonIsLinkedOnlyByAWayThatNamesNoFolder() throws IOException {
        Document.saveBoth(new ResultsFolder(folder), "page", page -> {
            new Lessons(folder.resolve("results/mine"), folder).point(page, "csv-vs-parquet");
            new Lessons(folder.resolve("elsewhere"), folder.resolve("home")).point(page, "chunks");
        });
        assertThat(folder.resolve("page.md"))
                .content(UTF_8)
                .containsOnlyOnce("](")
                .contains("](../../notebooks/05-", "Lesson 7: notebooks/07-")
                .doesNotContain("home");
    }
}
