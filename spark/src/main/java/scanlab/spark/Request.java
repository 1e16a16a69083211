package scanlab.spark;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.StructType;

/**
 * One SELECT over one file, which it calls {@code file}.
 *
 * @param streams whether rows are fetched a partition at a time, rather than all at once
 * @param columns the file's columns, as in CREATE TABLE
 * @param options for Spark's reader of the format
 */
record Request(String sql, boolean streams, String format, String path, String columns, Map<String, String> options) {

    /** Takes the fields in their order, and then each option's name and value. */
    static Request of(String[] words) {
        Map<String, String> options = new HashMap<>();
        for (int at = 5; at < words.length; at += 2) {
            options.put(words[at], words[at + 1]);
        }
        return new Request(words[0], Boolean.parseBoolean(words[1]), words[2], words[3], words[4], options);
    }

    Iterator<Row> answer(SparkSession spark) {
        spark.read()
                .format(format)
                .schema(columns.isEmpty() ? new StructType() : StructType.fromDDL(columns))
                .options(options)
                .load(new org.apache.hadoop.fs.Path(Path.of(path).toUri()).toString())
                .createOrReplaceTempView("file");
        Dataset<Row> rows = spark.sql(sql);
        return streams ? rows.toLocalIterator() : rows.collectAsList().iterator();
    }
}
