package scanlab.benchmarks.report.chart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import de.erichseifert.vectorgraphics2d.VectorGraphics2D;
import de.erichseifert.vectorgraphics2d.svg.SVGProcessor;
import de.erichseifert.vectorgraphics2d.util.PageSize;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;

/** A chart at a size, ready to be saved. */
public record Picture(JFreeChart chart, int width, int height) {
    /** Twice the size, to stay sharp on a slide. */
    private static final int PNG_SCALE = 2;

    private static final int PNG_COLOURS = 256;

    byte[] png() throws IOException {
        return ChartUtils.encodeAsPNG(
                withFewColours(chart.createBufferedImage(PNG_SCALE * width, PNG_SCALE * height, width, height, null)));
    }

    byte[] svg() throws IOException {
        VectorGraphics2D graphics = new VectorGraphics2D() {
            /** Measures in fractions of a pixel, as a browser does. In whole ones, a column of labels ends raggedly. */
            @Override
            public FontMetrics getFontMetrics(Font font) {
                Graphics2D ruler = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
                ruler.setRenderingHints(chart.getRenderingHints());
                return ruler.getFontMetrics(font);
            }

            /** XML has no way to write a control character, which a name might hold. */
            @Override
            public void drawString(String text, float x, float y) {
                super.drawString(text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", "?"), x, y);
            }
        };
        chart.draw(graphics, new Rectangle2D.Double(0, 0, width, height));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new SVGProcessor()
                .getDocument(graphics.getCommands(), new PageSize(width, height))
                .writeTo(bytes);
        return bytes.toString(UTF_8)
                // The file names this machine's font alone, and a browser that lacks it would fall back on a serif one.
                .replaceAll("(font-family:&quot;[^&]*&quot;)", "$1,Verdana,sans-serif")
                // Some programs would fetch the document type from the network.
                .replaceFirst("<!DOCTYPE[^>]*>\\s*", "")
                .getBytes(UTF_8);
    }

    /** Keeps the commonest colours, which leaves out only some shades at the edges of shapes. The file is less than half the size. */
    private static BufferedImage withFewColours(BufferedImage full) {
        int[] pixels = full.getRGB(0, 0, full.getWidth(), full.getHeight(), null, 0, full.getWidth());
        Map<Integer, Long> counts =
                Arrays.stream(pixels).boxed().collect(Collectors.groupingBy(colour -> colour, Collectors.counting()));
        int[] kept = counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue().reversed())
                .limit(PNG_COLOURS)
                .mapToInt(Map.Entry::getKey)
                .toArray();
        IndexColorModel palette = new IndexColorModel(Byte.SIZE, kept.length, kept, 0, false, -1, DataBuffer.TYPE_BYTE);
        BufferedImage small =
                new BufferedImage(full.getWidth(), full.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, palette);
        // Each pixel gets the nearest colour of the palette. Drawing the image would dither instead.
        Map<Integer, byte[]> nearest = new HashMap<>();
        counts.keySet().forEach(colour -> nearest.put(colour, (byte[]) palette.getDataElements(colour, null)));
        byte[] indexes = new byte[pixels.length];
        for (int at = 0; at < pixels.length; at++) {
            indexes[at] = requireNonNull(nearest.get(pixels[at]))[0];
        }
        small.getRaster().setDataElements(0, 0, full.getWidth(), full.getHeight(), indexes);
        return small;
    }
}
