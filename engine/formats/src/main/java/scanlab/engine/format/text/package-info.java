/** What the CSV and JSON writers share: rows printed straight into UTF-8 bytes, on several threads. */
@NullMarked
package scanlab.engine.format.text;

import org.jspecify.annotations.NullMarked;
