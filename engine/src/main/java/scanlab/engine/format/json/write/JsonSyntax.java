package scanlab.engine.format.json.write;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.Optional;
import scanlab.engine.column.Schema;
import scanlab.engine.format.text.TextSyntax;

/** JSON's punctuation. Jackson does the escaping; text that needs none is copied as bytes. */
record JsonSyntax(Schema schema, boolean inArray) implements TextSyntax {
    @Override
    public String header() {
        return inArray ? "[" : "";
    }

    @Override
    public String footer() {
        return inArray ? "\n]\n" : "";
    }

    @Override
    public String rowSeparator() {
        return inArray ? "," : "";
    }

    @Override
    public String before(int column) {
        String rowStart = inArray ? "\n{" : "{";
        return (column == 0 ? rowStart : ",") + quote(schema.field(column).name()) + ":";
    }

    @Override
    public String rowEnd() {
        return inArray ? "}" : "}\n";
    }

    @Override
    public String nullValue() {
        return "null";
    }

    @Override
    public Optional<String> nullRow() {
        return Optional.empty();
    }

    @Override
    public boolean quotesAllText() {
        return true;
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
