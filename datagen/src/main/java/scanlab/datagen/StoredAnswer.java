package scanlab.datagen;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scanlab.datagen.table.KnownQuestion;
import scanlab.engine.column.DataType;
import scanlab.engine.column.ValueText;

/** A question and its answer as the manifest holds them. Cells are text, so no JSON reader rounds a long sum. */
record StoredAnswer(String sql, List<String> types, List<List<@Nullable String>> rows) {
    static StoredAnswer workOut(KnownQuestion question) {
        List<List<@Nullable String>> rows = new ArrayList<>();
        for (List<@Nullable Object> row : question.referee().get()) {
            List<@Nullable String> cells = new ArrayList<>(row.size());
            row.forEach(cell -> cells.add(cell == null ? null : ValueText.of(cell)));
            rows.add(cells);
        }
        return new StoredAnswer(
                question.template(),
                question.answerTypes().stream().map(DataType::toString).toList(),
                rows);
    }

    List<List<@Nullable Object>> toObjects() {
        List<DataType> parsedTypes = types.stream().map(DataType::parse).toList();
        List<List<@Nullable Object>> answer = new ArrayList<>();
        for (List<@Nullable String> row : rows) {
            List<@Nullable Object> cells = new ArrayList<>(row.size());
            row.forEach(cell -> cells.add(cell == null ? null : parse(cell, parsedTypes.get(cells.size()))));
            answer.add(cells);
        }
        return answer;
    }

    private static Object parse(String cell, DataType type) {
        return switch (type.kind()) {
            case INT32, INT64 -> Long.valueOf(cell);
            case INT128 -> new BigInteger(cell);
            case DECIMAL -> new BigDecimal(cell);
            case DOUBLE -> Double.valueOf(cell);
            case DATE -> LocalDate.parse(cell);
            case TEXT -> cell;
            default -> throw new IllegalStateException("No built-in question answers with " + type);
        };
    }
}
