/** Times one case with JMH, in a JVM of its own, and checks the answer of every call. */
@NullMarked
package scanlab.benchmarks.timing;

import org.jspecify.annotations.NullMarked;
