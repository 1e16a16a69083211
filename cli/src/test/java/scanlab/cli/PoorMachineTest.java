package scanlab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs commands in a JVM that has DuckDB's classes but not its native library, as on an Intel Mac, and that has no fonts. */
class PoorMachineTest {
    @TempDir
    static Path folder;

    private static String classPath;

    @BeforeAll
    static void takeTheLibraryAndTheFontsAway() throws IOException {
        String whole = System.getProperty("java.class.path");
        String driver = Stream.of(whole.split(File.pathSeparator))
                .filter(jar -> jar.contains("duckdb_jdbc"))
                .findFirst()
                .orElseThrow();
        Path bare = folder.resolve("duckdb.jar");
        try (ZipFile jar = new ZipFile(driver);
                ZipOutputStream copy = new ZipOutputStream(Files.newOutputStream(bare))) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (!entry.getName().startsWith("libduckdb")) {
                    copy.putNextEntry(new ZipEntry(entry.getName()));
                    jar.getInputStream(entry).transferTo(copy);
                }
            }
        }
        classPath = whole.replace(driver, bare.toString());
        Files.writeString(folder.resolve("fonts.conf"), "<fontconfig></fontconfig>");
    }

    private static String run(String... args) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--add-modules=jdk.incubator.vector",
                "-Duser.home=" + folder,
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                classPath,
                Main.class.getName()));
        command.addAll(List.of(args));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment()
                .put("FONTCONFIG_FILE", folder.resolve("fonts.conf").toString());
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).doesNotContain("\tat ");
        return output;
    }

    @Test
    void doctorSaysWhyDuckDbDoesNotWorkAndThatTheOthersDo() throws Exception {
        String output = run("doctor");
        assertThat(output)
                .containsPattern("duckdb +unsupported: DuckDB's native library does not load")
                .containsPattern("SIMD +\\d+ bits");
        for (String name :
                List.of("engine", "engine-eager", "row-loop", "tablesaw", "parquet-java", "sqlite", "vector-api")) {
            assertThat(output).containsPattern("(?m)^" + name + " +works$");
        }
        assertThat(folder).isDirectoryNotContaining("glob:**/scanlab-doctor-*");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "other systems do not find their fonts through fontconfig")
    void benchFindsAnotherRefereeAndSavesItsResultsWithoutCharts() throws Exception {
        Files.writeString(folder.resolve("<script>.csv"), "=1+1\n5\n");
        assertThat(run(
                        "bench",
                        "--sql",
                        "SELECT sum(\"=1+1\") FROM '<script>.csv'",
                        "--only",
                        "duckdb",
                        "--out",
                        "out"))
                .contains("install fontconfig");
        assertThat(folder.resolve("out/results.csv")).content().contains("duckdb,csv,,1,", ",unsupported,");
        assertThat(folder.resolve("out/report.html"))
                .content(UTF_8)
                .contains("an untimed run of row-loop", "<table>", "&lt;script&gt;.csv")
                .doesNotContain("<img");
    }
}
