package scanlab.benchmarks.pitfalls;

/** Pure arithmetic that takes a measurable time, and that the JIT can see through. */
final class Instalments {
    private Instalments() {}

    /** What is left of a debt after ten months of paying off a seventh, with a fee of 20 a month. */
    static double remainder(double debt) {
        double left = debt;
        for (int month = 0; month < 10; month++) {
            left = left - left / 7 + 20;
        }
        return left;
    }
}
