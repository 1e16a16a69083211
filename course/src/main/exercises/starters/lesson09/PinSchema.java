package lesson09;

import scanlab.engine.column.DataType;
import scanlab.engine.column.Field;
import scanlab.engine.column.Schema;
import scanlab.engine.format.ReadOptions;

/*
 * Pin a schema
 *
 * A shop sends a file like this every month:
 *
 *     order_no;postcode;placed;amount;boxes;country
 *     1001;10115;03.04.2025;1.250,00;2;DE
 *     1002;80331;11.04.2025;19,00;n/a;NA
 *
 * Types that are inferred from the values change from month to month. Say what the columns are, so that every month
 * reads the same, also a month with values unlike these. The shop tells you:
 *
 *     order_no   a whole number, which will soon pass three billion
 *     postcode   five digits, such as 01067
 *     placed     day.month.year
 *     amount     money, up to 9.999.999,99, with a decimal comma and a point between thousands. It must stay exact.
 *     boxes      a whole number under 100, or n/a where it is not known
 *     country    two letters. NA is Namibia.
 *
 * Declare all six columns. The types are DataType.INT8, INT16, INT32, INT64, DOUBLE, decimal(digits, scale), TEXT and
 * DATE. ReadOptions also has withDecimal(char), withThousands(char), withDateFormat(String) and withNullWords(List).
 * In a date format, dd is the day, MM the month and yyyy the year.
 *
 * Run: scanlab exercise check pin-schema
 */
public class PinSchema {
    public static ReadOptions options() {
        Schema schema = Schema.of(new Field("country", DataType.TEXT));
        return ReadOptions.DEFAULT.withSchema(schema);
    }
}
