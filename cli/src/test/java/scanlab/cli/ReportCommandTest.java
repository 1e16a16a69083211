package scanlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
    private static final String LESSON = "05-csv-against-parquet";

    @TempDir
    Path home;

    @AfterEach
    void forgetTheHome() {
        System.clearProperty("scanlab.home");
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        Files.writeString(home.resolve(name), text);
    }

    private Path report() {
        System.setProperty("scanlab.home", home.toString());
        Path out = home.resolve("out");
        var ignored = new ByteArrayOutputStream();
        assertThat(Main.run(ignored, ignored, "report", "src/test/resources/format-1", "--out", out.toString()))
                .isZero();
        return out;
    }

    @Test
    void aLessonIsLinkedAsItWasShippedAndNotAsTheStudentLeftIt() throws IOException {
        write("results/reference/lessons/" + LESSON + ".html", "<h1>5. Files</h1>");
        write("notebooks/" + LESSON + ".ipynb", """
                {"nbformat": 4, "cells": [{"cell_type": "code", "source": "salaries", "outputs": []}]}
                """);
        Path out = report();
        assertThat(out.resolve("report.html")).content(UTF_8).contains("href=\"lessons/" + LESSON + ".html\"");
        assertThat(out.resolve("lessons/" + LESSON + ".html")).hasContent("<h1>5. Files</h1>");
    }

    @Test
    void aMissingPageCostsOnlyItsLink() {
        assertThat(report().resolve("report.html"))
                .content(UTF_8)
                .contains("Is Parquet faster than CSV?")
                .doesNotContain("lessons/");
    }
}
