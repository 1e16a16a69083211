package scanlab.engine.plan;

/** What a join does with the rows that have a match, and with those that have none. */
public enum JoinType {
    /** The pairs that match. */
    INNER,
    /** Those, and each left row with no match beside nulls. */
    LEFT,
    /** Those, and each right row with no match beside nulls. */
    RIGHT,
    /** Those, and the rows of both sides that have no match. */
    FULL,
    /** Each left row that has a match, once. */
    SEMI,
    /** Each left row that has none. */
    ANTI,
    /** Each left row once, with the first column of any one match. It answers EXISTS where that is a value. */
    MARK,
    /** The same, but a second match is an error. It answers a subquery that stands for a value. */
    SINGLE;

    /** Whether a left row with no match is in the result. */
    public boolean keepsUnmatchedLeft() {
        return this != INNER && this != RIGHT && this != SEMI;
    }

    /** Whether a right row with no match is in the result. */
    public boolean keepsUnmatchedRight() {
        return this == RIGHT || this == FULL;
    }

    /** Whether it gives left rows alone, and no pairs. */
    public boolean onlyFilters() {
        return this == SEMI || this == ANTI;
    }

    /** Whether it gives each left row once, with one more column. */
    public boolean addsOneColumn() {
        return this == MARK || this == SINGLE;
    }
}
