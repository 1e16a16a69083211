package scanlab.engine.expr;

import scanlab.engine.column.DataType;

/**
 * An expression that has been through the {@link TypeChecker}, and its type.
 *
 * @param expr has no alias, spells columns as the schema does, and has a {@link Cast} wherever a value changes form
 */
public record Typed(Expr expr, DataType type) {}
