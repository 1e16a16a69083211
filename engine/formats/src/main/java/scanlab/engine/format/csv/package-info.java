/**
 * Delimited text. Opening a file infers its layout and its types ({@code SampleDetection}). In a
 * scan, each worker takes a block ({@code BlockReader}), lists where its fields end ({@code RowIndex}), and decodes only
 * the columns and rows that are asked for ({@code ColumnReader}).
 */
@NullMarked
package scanlab.engine.format.csv;

import org.jspecify.annotations.NullMarked;
