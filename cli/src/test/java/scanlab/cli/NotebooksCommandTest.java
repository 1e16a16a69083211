package scanlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotebooksCommandTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void aFailingCellExitsWithOneAndLeavesTheNotebookAsItWas() throws IOException {
        String content = """
                {"nbformat": 4, "cells": [
                  {"cell_type": "code", "source": "6 * 7"},
                  {"cell_type": "code", "source": "throw new Error(\\"<b>broken</b>\\");"},
                  {"cell_type": "code", "source": "\\"never\\""}]}
                """;
        Path notebook = Files.writeString(folder.resolve("mine.ipynb"), content);

        assertThat(run(notebook.toString(), "--save", "--out", folder.toString()))
                .isEqualTo(1);
        assertThat(err.toString(UTF_8)).contains("Code cell 2 of mine.ipynb failed", "<b>broken</b>");
        assertThat(notebook).hasContent(content);
        assertThat(folder.resolve("mine.html"))
                .content()
                .contains("42", "&lt;b&gt;broken")
                .doesNotContain("never", "<b>");
    }

    @ParameterizedTest
    @CsvSource({"1 --rows 5, 1000 or more", "1 --rows 5000 --save, Leave out --save"})
    void refusesRowsThatItCannotUse(String arguments, String message) {
        assertThat(run(arguments.split(" ", -1))).isEqualTo(2);
        assertThat(err.toString(UTF_8)).contains(message);
    }

    private int run(String... arguments) {
        return Main.run(
                new ByteArrayOutputStream(),
                err,
                Stream.concat(Stream.of("notebooks", "run"), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
