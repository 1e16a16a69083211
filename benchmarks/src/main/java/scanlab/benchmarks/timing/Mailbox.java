package scanlab.benchmarks.timing;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Carries records between a run and its fork, through the fork's private folder for temporary files. */
record Mailbox(Path folder) {
    static Mailbox ofThisFork() {
        return new Mailbox(Path.of(System.getProperty("java.io.tmpdir")));
    }

    void put(Serializable message) throws IOException {
        Path file = fileFor(message.getClass());
        try (ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.writeObject(message);
        }
    }

    <T> Optional<T> find(Class<T> type) throws IOException, ClassNotFoundException {
        Path file = fileFor(type);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            return Optional.of(type.cast(in.readObject()));
        }
    }

    private Path fileFor(Class<?> type) {
        return folder.resolve(type.getSimpleName());
    }
}
