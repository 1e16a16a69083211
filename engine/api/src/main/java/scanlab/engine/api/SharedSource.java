package scanlab.engine.api;

import scanlab.engine.source.Source;

/** A source under a family of lazy tables. They share it, so that the pass which infers its types is made once. */
final class SharedSource {
    private Source source;

    SharedSource(Source source) {
        this.source = source;
    }

    /** Its types may still rest on a sample. */
    synchronized Source current() {
        return source;
    }

    synchronized void inferFromWholeFile(int threads) {
        if (source.typesRestOnSample()) {
            source = source.withSettledTypes(threads);
        }
    }
}
