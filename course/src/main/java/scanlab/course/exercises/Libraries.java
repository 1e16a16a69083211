package scanlab.course.exercises;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarInputStream;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import scanlab.engine.api.Table;
import scanlab.engine.format.files.PendingFile;

/**
 * The jars that the student's pom names, copied from the running program. The engine is in no Maven repository, and a
 * student may have no network. Each copy's manifest leads to the other libraries, so a {@code main} method runs too.
 */
final class Libraries {
    private Libraries() {}

    static void refresh(Path folder) throws IOException {
        Files.createDirectories(folder);
        refresh(folder.resolve("scanlab-engine.jar"), Table.class, "scanlab");
        refresh(folder.resolve("jmh.jar"), Benchmark.class, "org");
    }

    /** Writes the jar unless it is a copy of the very library that is running. */
    private static void refresh(Path jar, Class<?> member, String topPackage) throws IOException {
        Path library = locationOf(member);
        Manifest manifest = manifestFor(library);
        if (Files.exists(jar)) {
            try (JarInputStream in = new JarInputStream(Files.newInputStream(jar))) {
                if (manifest.equals(in.getManifest())) {
                    return;
                }
            }
        }
        if (Files.isDirectory(library)) {
            write(library.resolve(topPackage), manifest, jar);
        } else {
            try (FileSystem archive = FileSystems.newFileSystem(library)) {
                write(archive.getPath("/", topPackage), manifest, jar);
            }
        }
    }

    private static void write(Path classes, Manifest manifest, Path jar) throws IOException {
        Path root = requireNonNull(classes.getParent());
        try (PendingFile pending = PendingFile.create(jar);
                Stream<Path> paths = Files.walk(classes)) {
            try (JarOutputStream out = new JarOutputStream(new BufferedOutputStream(pending.stream()), manifest)) {
                for (Path path : paths.filter(Files::isRegularFile).toList()) {
                    out.putNextEntry(
                            new JarEntry(root.relativize(path).toString().replace(File.separatorChar, '/')));
                    Files.copy(path, out);
                }
            }
            pending.commit();
        }
    }

    private static Manifest manifestFor(Path library) throws IOException {
        String others = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .filter(entry -> entry.isFile() && !entry.getName().startsWith("scanlab-"))
                .map(entry -> entry.toURI().toASCIIString())
                .collect(Collectors.joining(" "));
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.CLASS_PATH, others);
        attributes.putValue("Copied-From", Files.size(library) + " bytes of " + Files.getLastModifiedTime(library));
        return manifest;
    }

    private static Path locationOf(Class<?> member) throws IOException {
        try {
            return Path.of(
                    member.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }
}
