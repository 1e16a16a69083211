package scanlab.engine.sql;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import scanlab.engine.column.ColumnId;
import scanlab.engine.column.Schema;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.expr.ColumnRef;
import scanlab.engine.expr.Expr;
import scanlab.engine.plan.JoinType;

/**
 * The columns that a part of FROM offers.
 *
 * @param columns each under the alias of its table
 * @param star what {@code *} stands for
 * @param merged the columns that USING has made one of, by their names
 */
record Relation(Schema columns, Set<String> tables, List<Expr> star, Map<String, Expr> merged) {
    static Relation of(String alias, Schema table) {
        Schema columns = table.inTable(alias);
        return new Relation(
                columns,
                Set.of(lower(alias)),
                columns.ids().stream().<Expr>map(ColumnRef::new).toList(),
                Map.of());
    }

    boolean hasTable(String alias) {
        return tables.contains(lower(alias));
    }

    /** The column, spelt as its table spells it. Empty if it may still be an outer query's. */
    Optional<Expr> find(ColumnId name) {
        if (name.table().isEmpty() && merged.containsKey(lower(name.name()))) {
            return Optional.of(requireNonNull(merged.get(lower(name.name()))));
        }
        return columns.find(name).stream()
                .<Expr>mapToObj(position -> new ColumnRef(columns.ids().get(position)))
                .findFirst();
    }

    Expr require(String name) {
        return find(ColumnId.of(name))
                .orElseGet(() -> new ColumnRef(columns.ids().get(columns.indexOf(name))));
    }

    /** Both sides of a join. A column of USING stands once, where the left side has it. */
    Relation join(Relation right, JoinType type, List<String> using) {
        Set<String> allTables = new HashSet<>(tables);
        for (String alias : right.tables) {
            if (!allTables.add(alias)) {
                throw new ScanlabException("Two tables are called \"" + alias + "\". Give each an alias of its own.");
            }
        }
        Map<String, Expr> allMerged = new HashMap<>(merged);
        allMerged.putAll(right.merged);
        // A merged name is in doubt again if the other side has a column of that name too.
        allMerged.keySet().removeIf(name -> offers(name) && right.offers(name));
        List<Expr> allStar = new ArrayList<>(star);
        allStar.addAll(right.star);
        for (String name : using) {
            Expr ours = require(name);
            Expr theirs = right.require(name);
            Expr one = type == JoinType.FULL ? ours.fillNull(theirs) : type == JoinType.RIGHT ? theirs : ours;
            allMerged.put(lower(name), one);
            allStar.removeIf(item -> item.withoutAlias().equals(theirs));
            allStar.replaceAll(item -> item.withoutAlias().equals(ours) ? one.named(item.name()) : item);
        }
        return new Relation(columns.concat(right.columns), allTables, allStar, allMerged);
    }

    boolean offers(String name) {
        return star.stream().anyMatch(item -> item.name().equalsIgnoreCase(name));
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
