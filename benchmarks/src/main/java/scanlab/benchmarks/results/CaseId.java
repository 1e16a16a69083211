package scanlab.benchmarks.results;

/** The first five columns of {@code results.csv}, which tell one case from the others of its run. */
public record CaseId(String experiment, String question, String contender, String input, String variant) {
    /** The contender with its variant, such as {@code tablesaw (by-rows)}. */
    public String entrant() {
        return variant.isEmpty() ? contender : contender + " (" + variant + ")";
    }

    @Override
    public String toString() {
        return experiment + ", " + question + ", " + input + ": " + entrant();
    }
}
