package scanlab.engine.format.csv.scan;

import scanlab.engine.error.ScanlabException;

/** A malformed row that has a quote in it, and so may be sound if quotes mean something else in this file. */
public final class QuoteFault extends ScanlabException {
    QuoteFault(String message) {
        super(message);
    }
}
