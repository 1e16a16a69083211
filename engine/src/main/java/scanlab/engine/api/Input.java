package scanlab.engine.api;

import scanlab.engine.source.Source;

/** The source under a family of lazy tables. They share it, so that the pass which settles its types is made once. */
final class Input {
    private Source source;

    Input(Source source) {
        this.source = source;
    }

    /** Its types may still be a guess. */
    synchronized Source current() {
        return source;
    }

    synchronized Source settled(int threads) {
        if (source.typesAreGuessed()) {
            source = source.withSettledTypes(threads);
        }
        return source;
    }
}
