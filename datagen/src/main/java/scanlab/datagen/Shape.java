package scanlab.datagen;

import java.util.Locale;
import scanlab.engine.format.FileFormat;

/** The tables that scanlab can generate. */
public enum Shape {
    ORDERS("orders"),
    PAIRS("pairs"),
    H2O("h2o"),
    TPCH("lineitem");

    private final String table;

    Shape(String table) {
        this.table = table;
    }

    /** The name in options and manifests. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String fileName(FileFormat format) {
        return table + "." + format.extension();
    }
}
