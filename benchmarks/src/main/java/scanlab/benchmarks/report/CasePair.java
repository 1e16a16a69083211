package scanlab.benchmarks.report;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import scanlab.benchmarks.results.CaseId;
import scanlab.benchmarks.results.ResultRow;
import scanlab.benchmarks.results.Timing;

/**
 * One case in two runs, A and B.
 *
 * @param label the case's name within its experiment
 * @param a null if that run does not have the case
 * @param sameSql whether its question means the same in both runs
 */
public record CasePair(
        CaseId id,
        String label,
        boolean handWritten,
        @Nullable ResultRow a,
        @Nullable ResultRow b,
        boolean sameSql) {
    public enum Verdict {
        B_FASTER("B is faster"),
        A_FASTER("A is faster"),
        UNCLEAR("no clear difference"),
        ONLY_A("only in A"),
        ONLY_B("only in B"),
        OTHER_SQL("not compared: the SQL differs"),
        OTHER_ROWS("not compared: the row counts differ"),
        NO_TIME("not compared: a time is missing");

        private final String words;

        Verdict(String words) {
            this.words = words;
        }

        boolean isCompared() {
            return this == B_FASTER || this == A_FASTER || this == UNCLEAR;
        }

        @Override
        public String toString() {
            return words;
        }
    }

    /** B's time over A's. It runs from the least to the greatest that the intervals allow, so it holds 1 where they overlap. */
    public record Ratio(double median, double low, double high) {}

    public Verdict verdict() {
        if (a == null || b == null) {
            return a == null ? Verdict.ONLY_B : Verdict.ONLY_A;
        }
        if (!sameSql || a.rows() != b.rows()) {
            return sameSql ? Verdict.OTHER_ROWS : Verdict.OTHER_SQL;
        }
        if (a.timing() == null || b.timing() == null) {
            return Verdict.NO_TIME;
        }
        if (!a.timing().differsFrom(b.timing())) {
            return Verdict.UNCLEAR;
        }
        return b.timing().medianMs() < a.timing().medianMs() ? Verdict.B_FASTER : Verdict.A_FASTER;
    }

    /** Whether B is clearly slower by this share of A's time or more, or has lost the time that A had. */
    boolean isWorseBy(double share) {
        return verdict() == Verdict.A_FASTER
                ? ratio().orElseThrow().median() >= 1 + share
                : verdict() == Verdict.NO_TIME && requireNonNull(a).timing() != null;
    }

    public Optional<Ratio> ratio() {
        if (!verdict().isCompared()) {
            return Optional.empty();
        }
        Timing inA = requireNonNull(requireNonNull(a).timing());
        Timing inB = requireNonNull(requireNonNull(b).timing());
        return Optional.of(
                new Ratio(inB.medianMs() / inA.medianMs(), inB.lowMs() / inA.highMs(), inB.highMs() / inA.lowMs()));
    }
}
