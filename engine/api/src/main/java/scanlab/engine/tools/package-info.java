/** Tools for people's own files: inspect, convert and verify. Each streams, so memory does not grow with the file. */
@NullMarked
package scanlab.engine.tools;

import org.jspecify.annotations.NullMarked;
