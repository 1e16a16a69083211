package scanlab.engine.format.json;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import scanlab.engine.source.ScanCounters;

/** The rows of a {@link KeyedTable}. Where it is written by column, a parser for each column goes through it in step. */
final class KeyedBlocks extends ParsedBlocks {
    /** The column for the rows' keys, as pandas calls it. */
    private static final String LABEL = "index";

    private final KeyedTable table;

    KeyedBlocks(JsonFile file, KeyedTable table, ScanCounters counters) throws IOException {
        super(file, counters);
        this.table = table;

        try {
            if (table.columns().isEmpty()) {
                parsers.add(file.openParser());
            }
            for (KeyedTable.Column column : table.columns()) {
                parsers.add(file.openParserAt(column.offset()));
            }
            for (JsonParser parser : parsers) {
                parser.nextToken();
            }
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    @Override
    boolean addRow(RowBlock block) throws IOException {
        JsonParser lead = parsers.get(0);
        if (lead.nextFieldName() == null) {
            return false;
        }
        block.beginRow(JsonFile.position(lead.currentTokenLocation(), 0));
        if (table.hasLabels()) {
            block.addDigits(LABEL, lead.currentName());
        }
        if (table.columns().isEmpty()) {
            lead.nextToken();
            block.addMembers(lead);
        }
        for (int column = 0; column < table.columns().size(); column++) {
            JsonParser parser = parsers.get(column);
            if (column > 0) {
                parser.nextFieldName();
            }
            block.addNextValue(table.columns().get(column).name(), parser);
        }
        block.endRow();
        return true;
    }
}
