package scanlab.engine.api;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.JavaValues;
import scanlab.engine.column.Schema;
import scanlab.engine.column.ValueText;
import scanlab.engine.error.ScanlabException;
import scanlab.engine.error.TypeMismatchException;
import scanlab.engine.expr.Expr;

/** Rows as Java records. A component takes the column of its name, letter case and underscores aside. */
final class Records {
    private static final Map<Class<?>, Function<BigDecimal, Object>> EXACT = Map.of(
            Byte.class, BigDecimal::byteValueExact,
            Short.class, BigDecimal::shortValueExact,
            Integer.class, BigDecimal::intValueExact,
            Long.class, BigDecimal::longValueExact,
            BigInteger.class, BigDecimal::toBigIntegerExact,
            BigDecimal.class, number -> number);

    /** A column usually has the type of its values. These stand in where there are none, so that an empty table still sums. */
    private static final Map<Class<?>, DataType> TYPE_WITHOUT_VALUES = Map.of(
            Integer.class, DataType.INT64,
            Long.class, DataType.INT64,
            Double.class, DataType.DOUBLE,
            Float.class, DataType.FLOAT,
            BigDecimal.class, DataType.decimal(DataType.LONG_DIGITS, 0),
            Boolean.class, DataType.BOOLEAN,
            LocalDate.class, DataType.DATE,
            LocalDateTime.class, DataType.TIMESTAMP,
            Instant.class, DataType.INSTANT);

    private Records() {}

    static <R extends Record> List<R> of(Table table, Class<R> type) {
        RecordComponent[] components = type.getRecordComponents();
        Expr[] columns = Stream.of(components)
                .map(component -> Scanlab.col(columnFor(component.getName(), table.schema()))
                        .as(component.getName()))
                .toArray(Expr[]::new);
        List<R> records = new ArrayList<>();
        try {
            Constructor<R> constructor = type.getDeclaredConstructor(
                    Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            for (List<@Nullable Object> row : table.select(columns).rows()) {
                records.add(constructor.newInstance(IntStream.range(0, components.length)
                        .mapToObj(index -> convert(row.get(index), components[index], records.size()))
                        .toArray()));
            }
        } catch (ReflectiveOperationException failure) {
            throw new ScanlabException(
                    "Row " + records.size() + " makes no " + type.getSimpleName() + ": " + failure.getCause(), failure);
        }
        return records;
    }

    static <R extends Record> Table toTable(List<R> records, Class<R> type) {
        TableBuilder table = new TableBuilder();
        for (RecordComponent component : type.getRecordComponents()) {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            List<@Nullable Object> values = new ArrayList<>();
            try {
                for (R row : records) {
                    values.add(accessor.invoke(row));
                }
            } catch (ReflectiveOperationException failure) {
                throw new ScanlabException("Cannot read " + component.getName() + ": " + failure.getCause(), failure);
            }
            DataType declared =
                    values.stream().allMatch(Objects::isNull) ? TYPE_WITHOUT_VALUES.get(boxed(component)) : null;
            table = declared == null
                    ? table.column(component.getName(), values)
                    : table.column(component.getName(), declared, values);
        }
        return table.build();
    }

    private static String columnFor(String component, Schema schema) {
        List<String> alike = schema.names().stream()
                .filter(name -> name.replaceAll("[_ ]", "").equalsIgnoreCase(component))
                .toList();
        return schema.find(component).isEmpty() && alike.size() == 1 ? alike.get(0) : component;
    }

    /** Only to a double may a value be rounded. */
    private static @Nullable Object convert(@Nullable Object value, RecordComponent component, int row) {
        Class<?> wanted = boxed(component);
        if (value == null ? !component.getType().isPrimitive() : wanted.isInstance(value)) {
            return value;
        }
        if (value instanceof OffsetDateTime instant && wanted == Instant.class) {
            return instant.toInstant();
        }
        if (value instanceof Number number && wanted == Double.class) {
            return number.doubleValue();
        }
        Function<BigDecimal, Object> exact = EXACT.get(wanted);
        try {
            if (value instanceof Number && exact != null) {
                return exact.apply(JavaValues.toDecimal(value));
            }
        } catch (ArithmeticException | NumberFormatException inexact) {
            // Refused below, like a value of any other kind.
        }
        throw new TypeMismatchException(
                "Row " + row + " has " + (value == null ? "NULL" : ValueText.of(value)) + " for " + component.getName()
                        + ", which is of the type " + component.getType().getSimpleName() + " and cannot hold it.");
    }

    private static Class<?> boxed(RecordComponent component) {
        return MethodType.methodType(component.getType()).wrap().returnType();
    }
}
