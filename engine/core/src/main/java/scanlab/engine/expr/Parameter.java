package scanlab.engine.expr;

import scanlab.engine.column.DataType;

/**
 * Inside a correlated subquery, a value of the outer query's current row.
 *
 * @param id unique in the whole query
 * @param shown how plans print it
 */
public record Parameter(int id, DataType type, String shown) implements Expr {
    @Override
    public String toString() {
        return ":" + shown;
    }
}
