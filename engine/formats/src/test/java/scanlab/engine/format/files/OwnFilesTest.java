package scanlab.engine.format.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import scanlab.engine.format.files.OwnFiles.State;

class OwnFilesTest {
    private final OwnFiles reports = new OwnFiles("report", false);

    @TempDir
    Path folder;

    private Path write(String name, String text) {
        reports.write(folder.resolve(name), text.getBytes(UTF_8));
        return folder.resolve(name);
    }

    @Test
    void replacesAndRemovesWhatItWrote() {
        write("charts/100% ঢাকা #1.svg", "one");
        Path file = write("charts/100% ঢাকা #1.svg", "two");
        assertThat(file).hasContent("two");

        reports.delete(file);
        assertThat(file.getParent()).isEmptyDirectory();
    }

    @Test
    void leavesAloneAnEditOfTheSameSizeAndTime() throws IOException {
        Path file = write("report.md", "one");
        FileTime written = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, "One"), written);
        assertThatThrownBy(() -> write("report.md", "two")).hasMessageContainingAll("report.md", "changed", "--force");
        assertThatThrownBy(() -> reports.delete(file)).hasMessageContaining("changed");
        assertThat(file).hasContent("One");

        new OwnFiles("report", true).write(file, "two".getBytes(UTF_8));
        assertThat(reports.stateOf(file)).isEqualTo(State.UNCHANGED);
    }

    @Test
    void aFileThatNoListNamesIsTheUsersUntilItProvesToBeTheSame() throws IOException {
        Path file = Files.writeString(folder.resolve("report.md"), "one");
        assertThatThrownBy(() -> write("report.md", "two")).hasMessageContainingAll("no record", "--force");
        assertThat(folder.toFile().list()).containsExactly("report.md");
        assertThat(reports.mayWrite(file, "one".getBytes(UTF_8))).isTrue();
        write("report.md", "one");
        assertThat(write("report.md", "two")).hasContent("two");
    }

    @Test
    void aFileOfAnotherPurposeIsNotItsOwn() {
        assertThat(new OwnFiles("lesson", false).stateOf(write("a.html", "one")))
                .isEqualTo(State.UNLISTED);
    }

    @Test
    void asksAgainWhenAStreamedFileIsWhole() throws IOException {
        Path file = folder.resolve("a.csv");
        try (PendingFile pending = PendingFile.create(file)) {
            Files.writeString(file, "made meanwhile");
            assertThatThrownBy(() -> reports.commit(pending)).hasMessageContaining("left alone");
        }
        assertThat(file).hasContent("made meanwhile");
    }

    @Test
    void knowsItsFilesInACopyOfTheFolderWhoseListWasMergedBadly() throws IOException {
        Path copy = Files.createDirectory(folder.resolve("copy"));
        Path file = Files.copy(write("report.md", "one"), copy.resolve("report.md"));
        String list = Files.readString(folder.resolve(OwnFiles.LIST_NAME)).replace("\n", "\r\n");
        Files.writeString(
                copy.resolve(OwnFiles.LIST_NAME),
                "<<<<<<< HEAD\n%z report 1:00000000 -\n..%2Freport.md report 1:00000000 -\n" + list);
        assertThat(reports.stateOf(file)).isEqualTo(State.UNCHANGED);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no change time")
    void aLargeFileIsKnownByItsTimeStampsUntilItIsEdited() throws IOException, InterruptedException {
        Path file = folder.resolve("large.csv");
        reports.write(file, new byte[16 << 20]);
        // Time stamps count only once the file system's clock has surely moved on.
        Thread.sleep(2100);
        assertThat(reports.stateOf(file)).isEqualTo(State.UNCHANGED);
        Path list = folder.resolve(OwnFiles.LIST_NAME);
        Files.writeString(list, Files.readString(list).replace(Fingerprint.of(file), "0:00000000"));
        assertThat(reports.stateOf(file)).as("not read again").isEqualTo(State.UNCHANGED);

        FileTime written = Files.getLastModifiedTime(file);
        try (RandomAccessFile edited = new RandomAccessFile(file.toFile(), "rw")) {
            edited.write('x');
        }
        Files.setLastModifiedTime(file, written);
        assertThat(reports.stateOf(file)).isEqualTo(State.CHANGED);
    }
}
