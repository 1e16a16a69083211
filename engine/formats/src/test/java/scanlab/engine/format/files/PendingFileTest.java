package scanlab.engine.format.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import scanlab.engine.machine.DiskSpace;

class PendingFileTest {
    @TempDir
    Path folder;

    /** Starts a file, says so, and waits to be stopped. */
    static final class Unfinished {
        public static void main(String[] args) throws IOException, InterruptedException {
            PendingFile.create(Path.of(args[0])).stream().write('x');
            System.out.println("started");
            Thread.sleep(60_000);
        }

        private Unfinished() {}
    }

    private Process startUnfinished() throws IOException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Unfinished.class.getName(),
                        folder.resolve("theirs.csv").toString())
                .start();
        assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("started");
        return process;
    }

    private void write(String name, String text) throws IOException {
        try (PendingFile file = PendingFile.create(folder.resolve(name))) {
            file.stream().write(text.getBytes(UTF_8));
            file.commit();
        }
    }

    @Test
    void anOldFileStaysUntilTheNewOneIsCommitted() throws IOException {
        write("a.csv", "old");
        try (PendingFile abandoned = PendingFile.create(folder.resolve("a.csv"))) {
            abandoned.stream().write('x');
            assertThat(abandoned.temporary()).hasContent("x").hasExtension("csv");
        }
        assertThat(folder.resolve("a.csv")).hasContent("old");
        write("a.csv", "new");
        assertThat(folder.resolve("a.csv")).hasContent("new");
        assertThat(folder.toFile().list()).containsExactly("a.csv");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPrivateFileStaysPrivate() throws IOException {
        write("a.csv", "old");
        Files.setPosixFilePermissions(folder.resolve("a.csv"), PosixFilePermissions.fromString("rw-------"));
        write("a.csv", "new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("a.csv"))))
                .isEqualTo("rw-------");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "destroy() kills there, with no shutdown hooks")
    void aStoppedProcessLeavesNothing() throws IOException, InterruptedException {
        Process process = startUnfinished();
        process.destroy();
        process.waitFor();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theNextWriteClearsUpAfterAKilledProcessButNotALiveOne() throws IOException, InterruptedException {
        Process process = startUnfinished();
        write("a.csv", "");
        String[] whileAlive = folder.toFile().list();
        process.destroyForcibly().waitFor();
        write("a.csv", "");
        assertThat(whileAlive).hasSize(2);
        assertThat(folder.toFile().list()).containsExactly("a.csv");
    }

    @Test
    void failuresNameTheFileAndTheCause() {
        assertThatThrownBy(() -> write("missing/a.csv", "")).hasMessageContainingAll("a.csv", "folder does not exist");
        assertThatThrownBy(() -> PendingFile.create(folder)).hasMessageContaining("it is a folder");
        assertThatThrownBy(() -> DiskSpace.require(folder, 4_000_000_000_000_000_000L))
                .hasMessageContainingAll("too little disk space", "4,000,000,000.0 GB");
    }
}
