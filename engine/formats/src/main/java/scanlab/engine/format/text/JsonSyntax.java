package scanlab.engine.format.text;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import scanlab.engine.column.Schema;

/**
 * An object a row, with every key in the schema's order. Exact numbers are JSON numbers with all their digits; dates,
 * timestamps, bytes, NaN and infinity are text. Jackson does the escaping; text that needs none is copied as bytes.
 */
record JsonSyntax(Schema schema, boolean inArray) implements TextSyntax {
    @Override
    public Punctuation punctuation() {
        return inArray
                ? new Punctuation("[", ",", "}", "\n]\n", "null", true)
                : new Punctuation("", "", "}\n", "", "null", true);
    }

    @Override
    public String before(int column) {
        String rowStart = inArray ? "\n{" : "{";
        return (column == 0 ? rowStart : ",") + quote(schema.field(column).name()) + ":";
    }

    @Override
    public boolean isPlain(byte[] bytes, int from, int to) {
        for (int i = from; i < to; i++) {
            int next = bytes[i] & 0xFF;
            if (next < ' ' || next == '"' || next == '\\') {
                return false;
            }
        }
        return true;
    }

    @Override
    public String quote(String text) {
        StringBuilder quoted = new StringBuilder(text.length() + 8).append('"');
        JsonStringEncoder.getInstance().quoteAsString(text, quoted);
        return quoted.append('"').toString();
    }
}
