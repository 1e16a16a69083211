package scanlab.datagen.table;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import scanlab.engine.column.Schema;
import scanlab.engine.column.Segment;

/** A generator whose row <i>i</i> is a plain Java record that depends on no other row. */
public abstract class IndexedGenerator<R> implements Generator, Iterable<R> {
    private final long rows;

    protected IndexedGenerator(long rows) {
        this.rows = rows;
    }

    /** The row at a position in the file, from 0 to {@code rows() - 1}. */
    public abstract R row(long index);

    protected abstract TableLayout<R> layout();

    public final long rows() {
        return rows;
    }

    @Override
    public final Schema schema() {
        return layout().schema();
    }

    @Override
    public final void forEachSegment(Consumer<Segment> action) {
        layout().forEachSegment(this, action);
    }

    @Override
    public final Iterator<R> iterator() {
        return new Iterator<>() {
            private long next;

            @Override
            public boolean hasNext() {
                return next < rows;
            }

            @Override
            public R next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return row(next++);
            }
        };
    }
}
