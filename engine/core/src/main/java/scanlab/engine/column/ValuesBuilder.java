package scanlab.engine.column;

/** Puts one column together from rows of others: the branches of a CASE, the runs of a sort. Text is copied. */
public final class ValuesBuilder {
    private final Values usualForm;
    private final TextValues decoded = new TextValues();
    private final CodedValues codes = new CodedValues();
    private Values values;
    private int[] appendedRows = new int[0];

    public ValuesBuilder(DataType type) {
        usualForm = Values.of(type);
        values = usualForm;
    }

    /** A builder for values of the same kind as these. */
    public static ValuesBuilder like(Values values) {
        if (values instanceof TextValues || values instanceof CodedValues) {
            return new ValuesBuilder(DataType.BYTES);
        }
        return new ValuesBuilder(values instanceof DoubleValues ? DataType.DOUBLE : DataType.INT64);
    }

    /** A copy that shares nothing with its source. */
    public static Values copyOf(Values source, DataType type) {
        ValuesBuilder builder = new ValuesBuilder(type);
        builder.append(source);
        return builder.values;
    }

    /** Starts over with {@code size} rows, each of which must then be {@link #put}. */
    public void reset(int size) {
        values = usualForm;
        values.resetTo(size);
    }

    public void append(Values source) {
        int first = values.size();
        int count = source.size();
        values.growTo(first + count);
        if (values instanceof LongValues target && source instanceof LongValues longs && longs.nulls() == null) {
            System.arraycopy(longs.longs(), 0, target.longs(), first, count);
            return;
        }
        if (appendedRows.length < count) {
            appendedRows = new int[Values.capacityFor(count)];
        }
        for (int i = 0; i < count; i++) {
            appendedRows[i] = first + i;
        }
        put(source, Selection.all(count).rows(), appendedRows, count);
    }

    /** Copies the source's rows, in order, to the selected rows. */
    public void scatter(Values source, Selection rows) {
        put(source, Selection.all(rows.count()).rows(), rows.rows(), rows.count());
    }

    /** Copies row {@code from[i]} of the source to row {@code to[i]}, for each i below {@code count}. */
    public void put(Values source, int[] from, int[] to, int count) {
        if (values instanceof LongValues target && source instanceof LongValues longs) {
            putLongs(longs.longs(), from, target.longs(), to, count);
        } else if (values instanceof DoubleValues target) {
            double[] doubles = ((DoubleValues) source).doubles();
            for (int i = 0; i < count; i++) {
                target.doubles()[to[i]] = doubles[from[i]];
            }
        } else if (values instanceof TextValues target) {
            putText(source, from, target, to, count);
        } else {
            WideValues target = widened();
            for (int i = 0; i < count; i++) {
                target.set(to[i], WideValues.high(source, from[i]), WideValues.low(source, from[i]));
            }
        }
        boolean[] nulls = source.nulls();
        if (nulls != null || values.nulls() != null) {
            boolean[] target = values.writableNulls();
            for (int i = 0; i < count; i++) {
                target[to[i]] = nulls != null && nulls[from[i]];
            }
        }
    }

    public Values values() {
        return values;
    }

    /** About how many bytes the rows take, spare capacity aside. */
    public long usedBytes() {
        int bytesEach = values instanceof WideValues ? 2 * Long.BYTES : Long.BYTES;
        return (long) values.size() * bytesEach + (values instanceof TextValues text ? text.ownBytes() : 0);
    }

    private static void putLongs(long[] source, int[] from, long[] target, int[] to, int count) {
        for (int i = 0; i < count; i++) {
            target[to[i]] = source[from[i]];
        }
    }

    private void putText(Values source, int[] from, TextValues target, int[] to, int count) {
        // Gathering first lets the cache misses of scattered rows overlap.
        Values gathered =
                source instanceof CodedValues ? source.gather(from, count, codes) : source.gather(from, count, decoded);
        TextValues text = TextValues.plain(gathered, decoded);
        for (int i = 0; i < count; i++) {
            target.copy(to[i], text, i);
        }
    }

    private WideValues widened() {
        if (values instanceof WideValues wide) {
            return wide;
        }
        WideValues wide = new WideValues();
        wide.reset(values.size());
        for (int row = 0; row < values.size(); row++) {
            wide.set(row, WideValues.high(values, row), WideValues.low(values, row));
        }
        wide.addNullsOf(values);
        values = wide;
        return wide;
    }
}
