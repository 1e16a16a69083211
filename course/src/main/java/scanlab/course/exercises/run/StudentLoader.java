package scanlab.course.exercises.run;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** Loads compiled exercises. It looks in their folder first, so that a stand-in there hides the library's class. */
public final class StudentLoader extends URLClassLoader {
    public StudentLoader(Path classes) throws IOException {
        super(new URL[] {classes.toUri().toURL()}, StudentLoader.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (findResource(name.replace('.', '/') + ".class") == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? findClass(name) : loaded;
    }
}
