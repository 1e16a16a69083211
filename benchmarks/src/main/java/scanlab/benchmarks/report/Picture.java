package scanlab.benchmarks.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.erichseifert.vectorgraphics2d.VectorGraphics2D;
import de.erichseifert.vectorgraphics2d.svg.SVGProcessor;
import de.erichseifert.vectorgraphics2d.util.PageSize;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;

/** A chart at a size, ready to be saved. */
record Picture(JFreeChart chart, int width, int height) {
    /** Twice the size, to stay sharp on a slide. */
    private static final int PNG_SCALE = 2;

    byte[] png() throws IOException {
        return ChartUtils.encodeAsPNG(
                chart.createBufferedImage(PNG_SCALE * width, PNG_SCALE * height, width, height, null));
    }

    byte[] svg() throws IOException {
        VectorGraphics2D graphics = new VectorGraphics2D();
        chart.draw(graphics, new Rectangle2D.Double(0, 0, width, height));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new SVGProcessor()
                .getDocument(graphics.getCommands(), new PageSize(width, height))
                .writeTo(bytes);
        // The file names this machine's font alone, and a browser that lacks it would fall back on a serif one.
        return bytes.toString(UTF_8)
                .replaceAll("(font-family:&quot;[^&]*&quot;)", "$1,Verdana,sans-serif")
                .getBytes(UTF_8);
    }
}
