package scanlab.engine.format.json;

/** What a JSON value is, by its syntax alone. */
enum Kind {
    NUMBER("a number"),
    STRING("a string"),
    BOOLEAN("a boolean"),
    LIST("a list"),
    /** A second value for one key in one row. */
    REPEAT("a second value");

    private final String words;

    Kind(String words) {
        this.words = words;
    }

    String words() {
        return words;
    }
}
