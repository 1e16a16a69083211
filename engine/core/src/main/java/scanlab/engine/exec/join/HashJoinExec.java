package scanlab.engine.exec.join;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import scanlab.engine.column.Batch;
import scanlab.engine.column.HashTable;
import scanlab.engine.column.Schema;
import scanlab.engine.column.ValuesBuilder;
import scanlab.engine.error.MemoryLimitException;
import scanlab.engine.exec.hash.KeyIndex;
import scanlab.engine.exec.pipeline.PhysicalOperator;
import scanlab.engine.exec.pipeline.Projection;
import scanlab.engine.exec.pipeline.RunContext;
import scanlab.engine.exec.pipeline.StreamingExec;
import scanlab.engine.expr.Binary;
import scanlab.engine.expr.Expr;
import scanlab.engine.expr.Literal;
import scanlab.engine.expr.Operator;
import scanlab.engine.expr.TypeChecker;
import scanlab.engine.plan.JoinNode;

/**
 * A hash join. The right input is pushed into this operator, which builds a table from each key to its rows. Then the left
 * input streams through {@link #probe}. With no equality to hash on, all rows have one key, and it is a nested loop.
 */
public final class HashJoinExec implements PhysicalOperator {
    private static final int END = -1;

    private final RunContext run;
    private final Schema left;
    private final Schema right;
    private final List<Expr> leftKeys = new ArrayList<>();
    private final List<Expr> rightKeys = new ArrayList<>();
    private final List<Expr> others = new ArrayList<>(List.of(Literal.TRUE));
    private final KeyIndex keys;
    private final List<ValuesBuilder> rightColumns;

    /** The rows with one key are a linked list: from the key to its first row, and from each row to the next. */
    private int[] firstRowOfKey = new int[0];

    private int[] nextRow = new int[0];
    private int rows;

    public HashJoinExec(RunContext run, JoinNode join) {
        this.run = run;
        left = join.left().schema();
        right = join.right().schema();
        for (Expr part :
                TypeChecker.checkCondition(join.condition(), left.concat(right)).conjuncts()) {
            if (!(part instanceof Binary test
                    && test.operator() == Operator.EQUAL
                    && (addKey(test) || addKey(test.mirrored())))) {
                others.add(part);
            }
        }
        keys = KeyIndex.of(
                rightKeys.stream()
                        .map(key -> TypeChecker.check(key, right).type())
                        .toList(),
                0);
        rightColumns = right.types().stream().map(ValuesBuilder::new).toList();
        run.claimBudget();
    }

    private boolean addKey(Binary equality) {
        return left.ids().containsAll(equality.left().columns())
                && right.ids().containsAll(equality.right().columns())
                && leftKeys.add(equality.left())
                && rightKeys.add(equality.right());
    }

    /** What a pair of rows with equal keys must still meet. */
    public Expr otherConditions() {
        return Binary.chain(Operator.AND, others);
    }

    @Override
    public Worker newWorker() {
        Projection keyColumns = new Projection(rightKeys, right);
        int[] keyOfRow = new int[Batch.MAX_ROWS];
        return batch -> add(batch, keyColumns.apply(batch), keyOfRow);
    }

    private synchronized void add(Batch batch, Batch keyColumns, int[] keyOfRow) {
        keys.assign(keyColumns, keyOfRow);
        firstRowOfKey = withRoom(firstRowOfKey, keys.size());
        nextRow = withRoom(nextRow, rows + batch.rows());
        for (int row = 0; row < batch.rows(); row++, rows++) {
            if (!hasNull(keyColumns, row)) {
                nextRow[rows] = firstRowOfKey[keyOfRow[row]];
                firstRowOfKey[keyOfRow[row]] = rows;
            }
        }
        long bytes = keys.usedBytes() + 2L * rows * Integer.BYTES;
        for (int column = 0; column < rightColumns.size(); column++) {
            rightColumns.get(column).append(batch.column(column));
            bytes += rightColumns.get(column).usedBytes();
        }
        // An array that has just doubled is half empty.
        if (2 * bytes > run.threadBudget() * run.threads()) {
            throw new MemoryLimitException(
                    "The right table of a join does not fit in memory. Put the smaller table after JOIN, or raise --memory or the heap (-Xmx).");
        }
    }

    /** The operator for the left input. It gives each left row beside each right row that has its key. */
    public PhysicalOperator probe(PhysicalOperator next) {
        return new StreamingExec(Prober::new, wanted -> Literal.TRUE, next);
    }

    /** A null equals nothing, not even another null. */
    private static boolean hasNull(Batch keyColumns, int row) {
        boolean found = false;
        for (int key = 0; key < keyColumns.columnCount(); key++) {
            found |= keyColumns.column(key).isNull(row);
        }
        return found;
    }

    private static int[] withRoom(int[] links, int size) {
        if (links.length >= size) {
            return links;
        }
        int[] longer = Arrays.copyOf(links, 2 * size);
        Arrays.fill(longer, links.length, longer.length, END);
        return longer;
    }

    private final class Prober implements Consumer<Batch> {
        private final Consumer<Batch> out;
        private final Projection keyColumns = new Projection(leftKeys, left);
        private final KeyIndex.Probe probe = keys.newProbe();
        private final int[] keyOfRow = new int[Batch.MAX_ROWS];
        private final int[] leftRows = new int[run.batchRows()];
        private final int[] rightRows = new int[run.batchRows()];
        private final Batch joined = new Batch(left.size() + right.size());

        Prober(Consumer<Batch> out) {
            this.out = out;
        }

        @Override
        public void accept(Batch batch) {
            probe.find(keyColumns.apply(batch), keyOfRow);
            int pairs = 0;
            for (int row = 0; row < batch.rows() && rows > 0; row++) {
                int first = keyOfRow[row] == HashTable.ABSENT ? END : firstRowOfKey[keyOfRow[row]];
                for (int match = first; match != END; match = nextRow[match]) {
                    leftRows[pairs] = row;
                    rightRows[pairs++] = match;
                    if (pairs == leftRows.length) {
                        send(batch, pairs);
                        pairs = 0;
                    }
                }
            }
            if (pairs > 0) {
                send(batch, pairs);
            }
        }

        private void send(Batch batch, int pairs) {
            batch.gather(leftRows, pairs, joined);
            for (int column = 0; column < right.size(); column++) {
                int place = left.size() + column;
                joined.setColumn(
                        place, rightColumns.get(column).values().gather(rightRows, pairs, joined.column(place)));
            }
            out.accept(joined);
        }
    }
}
