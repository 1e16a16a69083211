package scanlab.datagen.h2o;

import static scanlab.datagen.h2o.H2oTable.V3_SCALE;
import static scanlab.datagen.table.KnownQuestion.row;
import static scanlab.engine.column.DataType.DOUBLE;
import static scanlab.engine.column.DataType.INT128;
import static scanlab.engine.column.DataType.INT32;
import static scanlab.engine.column.DataType.TEXT;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import scanlab.datagen.table.KnownQuestion;
import scanlab.datagen.table.Total;
import scanlab.engine.column.DataType;

/** The five basic group-bys, each beside the plain loop that answers it. */
record H2oQuestions(H2oTable table) {
    private record Group(H2oRow first, Total v1, Total v2, Total v3) {}

    List<KnownQuestion> all() {
        return List.of(
                new KnownQuestion(
                        "q1",
                        "SELECT id1, sum(v1) AS sum_v1 FROM {table} GROUP BY id1",
                        List.of(TEXT, INT128),
                        () -> groupBy(
                                H2oRow::id1,
                                group -> row(group.first().id1(), group.v1().sum()))),
                new KnownQuestion(
                        "q2",
                        "SELECT id1, id2, sum(v1) AS sum_v1 FROM {table} GROUP BY id1, id2",
                        List.of(TEXT, TEXT, INT128),
                        () -> groupBy(
                                source -> source.id1() + source.id2(),
                                group -> row(
                                        group.first().id1(),
                                        group.first().id2(),
                                        group.v1().sum()))),
                new KnownQuestion(
                        "q3",
                        "SELECT id3, sum(v1) AS sum_v1, avg(v3) AS mean_v3 FROM {table} GROUP BY id3",
                        List.of(TEXT, INT128, DOUBLE),
                        () -> groupBy(
                                H2oRow::id3,
                                group -> row(
                                        group.first().id3(),
                                        group.v1().sum(),
                                        group.v3().mean(V3_SCALE)))),
                new KnownQuestion(
                        "q4",
                        "SELECT id4, avg(v1) AS mean_v1, avg(v2) AS mean_v2, avg(v3) AS mean_v3 FROM {table} GROUP BY id4",
                        List.of(INT32, DOUBLE, DOUBLE, DOUBLE),
                        () -> groupBy(
                                H2oRow::id4,
                                group -> row(
                                        (long) group.first().id4(),
                                        group.v1().mean(0),
                                        group.v2().mean(0),
                                        group.v3().mean(V3_SCALE)))),
                new KnownQuestion(
                        "q5",
                        "SELECT id6, sum(v1) AS sum_v1, sum(v2) AS sum_v2, sum(v3) AS sum_v3 FROM {table} GROUP BY id6",
                        List.of(INT32, INT128, INT128, DataType.decimal(DataType.WIDE_DIGITS, V3_SCALE)),
                        () -> groupBy(
                                H2oRow::id6,
                                group -> row(
                                        (long) group.first().id6(),
                                        group.v1().sum(),
                                        group.v2().sum(),
                                        group.v3().sum(V3_SCALE)))));
    }

    private <K> List<List<@Nullable Object>> groupBy(
            Function<H2oRow, K> key, Function<Group, List<@Nullable Object>> answerRow) {
        Map<K, Group> groups = new LinkedHashMap<>();
        for (H2oRow source : table) {
            Group group = groups.computeIfAbsent(
                    key.apply(source), unseen -> new Group(source, new Total(), new Total(), new Total()));
            group.v1().add(source.v1());
            group.v2().add(source.v2());
            group.v3().add(source.v3Millionths());
        }
        return groups.values().stream().map(answerRow).toList();
    }
}
