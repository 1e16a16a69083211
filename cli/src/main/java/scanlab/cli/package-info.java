/** The scanlab command. Each class here parses options, calls the product and prints. */
@NullMarked
package scanlab.cli;

import org.jspecify.annotations.NullMarked;
