package scanlab.engine.expr;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scanlab.engine.column.DataType;
import scanlab.engine.column.ValueText;

/** Writes the parts of an expression as SQL. */
public final class SqlText {
    private static final Pattern PLAIN_NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    private static final int NOT_PRECEDENCE = 3;

    private SqlText() {}

    /** A name in double quotes, which is safe in any query whatever it holds. */
    public static String quotedName(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    /** Text in single quotes, which is safe in any query whatever it holds. */
    public static String quotedText(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    /** A name for people to read: quoted only where it is not a single word. */
    static String name(String name) {
        return PLAIN_NAME.matcher(name).matches() ? name : quotedName(name);
    }

    static String literal(@Nullable Object value, DataType type) {
        if (value == null) {
            return "NULL";
        }
        return switch (type.kind()) {
            case TEXT -> quotedText((String) value);
            case DATE, TIME, TIMESTAMP, INSTANT, BYTES -> type + " " + quotedText(ValueText.of(value));
            default -> ValueText.of(value);
        };
    }

    static String list(List<Expr> expressions) {
        return expressions.stream().map(Expr::toString).collect(Collectors.joining(", "));
    }

    static String operand(Expr operand) {
        return operand(operand, Integer.MAX_VALUE);
    }

    /** The operand, in brackets if it binds less tightly than {@code precedence}. */
    static String operand(Expr operand, int precedence) {
        return precedenceOf(operand) < precedence ? "(" + operand + ")" : operand.toString();
    }

    private static int precedenceOf(Expr expr) {
        if (expr instanceof Binary binary) {
            return binary.operator().precedence();
        }
        boolean isTest = expr instanceof Not || expr instanceof IsNull || expr instanceof In || expr instanceof Like;
        return isTest ? NOT_PRECEDENCE : Integer.MAX_VALUE;
    }
}
