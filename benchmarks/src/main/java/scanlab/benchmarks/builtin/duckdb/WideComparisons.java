package scanlab.benchmarks.builtin.duckdb;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;
import scanlab.engine.column.DataType;
import scanlab.engine.error.UnsupportedException;

/**
 * On Arm, DuckDB 2.0.0 gives wrong values for a comparison of two columns of 128 bits, which that of a BIGINT with a
 * decimal also is. It is right where one side is a constant, and where the comparison only selects rows, under nothing
 * but AND and OR. The SQL is the user's and is not rewritten, so any other such comparison is refused.
 */
final class WideComparisons {
    private static final boolean ON_ARM = System.getProperty("os.arch").equals("aarch64");

    private static final Set<String> WIDE_TYPES = Set.of("HUGEINT", "UHUGEINT", "UUID");

    private WideComparisons() {}

    /** @param plan from {@link DuckJson#planOf} */
    static void requireNone(JsonNode plan) {
        if (ON_ARM) {
            visit(plan, false);
        }
    }

    private static void visit(JsonNode node, boolean selectsRows) {
        String type = node.path("type").asText();
        if (type.startsWith("COMPARE_") && !selectsRows && comparesWideColumns(node.path("children"))) {
            throw new UnsupportedException("on Arm, DuckDB 2.0.0 gives wrong values when it compares two columns in 128"
                    + " bits, as it does a BIGINT with a decimal, anywhere but in a plain WHERE or HAVING.");
        }
        boolean passesOn =
                type.equals("LOGICAL_FILTER") || (selectsRows && (node.isArray() || type.startsWith("CONJUNCTION_")));
        for (JsonNode child : node) {
            visit(child, passesOn);
        }
    }

    private static boolean comparesWideColumns(JsonNode sides) {
        List<JsonNode> varying = sides.valueStream()
                .filter(side -> !DuckJson.nodes(side, "BOUND_REF").isEmpty())
                .toList();
        return varying.size() > 1 && varying.stream().anyMatch(side -> isWide(side.path("return_type")));
    }

    private static boolean isWide(JsonNode type) {
        return WIDE_TYPES.contains(type.path("id").asText())
                || type.at("/type_info/width").asInt() > DataType.LONG_DIGITS;
    }
}
