package scanlab.engine.sql;

import java.util.List;

/**
 * A question with its sort keys selected, and its LIMIT and OFFSET taken off. Its answer shows which rows tie.
 *
 * @param shownColumns how many of its first columns are those of the original question
 * @param sortColumns for each term of ORDER BY, its position in a row, from 0
 * @param limit the original's LIMIT, or {@code Long.MAX_VALUE}
 */
public record WiderQuestion(String sql, int shownColumns, List<Integer> sortColumns, long offset, long limit) {}
