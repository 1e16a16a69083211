package scanlab.benchmarks.builtin;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Collectors;
import scanlab.benchmarks.answer.Answer;
import scanlab.benchmarks.contest.Contender;
import scanlab.benchmarks.contest.Question;
import scanlab.benchmarks.contest.Session;
import scanlab.benchmarks.contest.Task;
import scanlab.engine.column.ValueText;
import scanlab.engine.error.UnsupportedException;
import scanlab.engine.exec.ExecOptions;
import scanlab.engine.expr.SqlText;
import scanlab.engine.format.ReadOptions;
import scanlab.engine.format.files.FileSources;

/** Puts questions to contenders by name. */
final class Asking {
    private Asking() {}

    static Task task(Path file, String sql, ReadOptions options) {
        return new Task(
                Question.of(Question.USERS_OWN, sql),
                FileSources.open(file, options).withSettledTypes(1),
                false,
                Contender.BEST,
                ExecOptions.defaults());
    }

    static Task task(Path file, String sql) {
        return task(file, sql, ReadOptions.DEFAULT);
    }

    static Answer answer(String name, Task task) throws Exception {
        Contender contender = Contenders.named(name);
        contender.whyNot(task).ifPresent(reason -> {
            throw new UnsupportedException(reason);
        });
        try (Session session = contender.open(task)) {
            return session.run().toAnswer();
        }
    }

    /** Each row as its values' texts with bars between them. */
    static List<String> lines(String name, Task task) throws Exception {
        return answer(name, task).rows().stream()
                .map(row -> row.stream()
                        .map(cell -> cell == null ? "NULL" : ValueText.of(cell))
                        .collect(Collectors.joining("|")))
                .toList();
    }

    /** Has DuckDB write a Parquet file, so that the file is not one of our own making. */
    static Path parquet(Path file, String select) throws SQLException {
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duck.createStatement()) {
            statement.execute("COPY (" + select + ") TO " + SqlText.quotedText(file.toString())
                    + " (FORMAT parquet, ROW_GROUP_SIZE 2048)");
        }
        return file;
    }
}
