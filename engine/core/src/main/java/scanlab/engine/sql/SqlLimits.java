package scanlab.engine.sql;

import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.Expr;

/** Bounds on an expression, so that no query can overflow the stack or take for ever to plan. */
final class SqlLimits {
    /** Of brackets and CASEs. */
    static final int MAX_NESTING = 200;

    /** Of the tree: one pair of brackets may hold two levels, and {@code a - b - c} has levels but no brackets. */
    static final int MAX_DEPTH = 2 * MAX_NESTING + 10;

    /** BETWEEN, a simple CASE and an alias repeat a part, so a short text can stand for a huge tree. */
    private static final int MAX_NODES = 200_000;

    private static final int MAX_TABLES = 256;

    private SqlLimits() {}

    static Expr check(Expr expr) {
        countNodes(expr, 0, 0);
        return expr;
    }

    static void checkTables(int count) {
        if (count > MAX_TABLES) {
            throw new ScanlabException(
                    "The SQL reads more than " + MAX_TABLES + " tables, counting each use. Ask a smaller question.");
        }
    }

    static ScanlabException tooDeep() {
        return new ScanlabException(
                "The SQL is nested more than " + MAX_NESTING + " deep. Write it with fewer levels.");
    }

    private static int countNodes(Expr expr, int depth, int counted) {
        if (depth > MAX_DEPTH) {
            throw tooDeep();
        }
        if (counted >= MAX_NODES) {
            throw new ScanlabException(
                    "An expression in the SQL has more than " + MAX_NODES + " parts. Ask a smaller question.");
        }
        int total = counted + 1;
        for (Expr child : expr.children()) {
            total = countNodes(child, depth + 1, total);
        }
        return total;
    }
}
