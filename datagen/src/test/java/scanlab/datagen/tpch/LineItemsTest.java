package scanlab.datagen.tpch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.trino.tpch.LineItem;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineItemsTest {
    private static final LineItems SCALE_ONE_HUNDREDTH = new LineItems(60_000);

    @ParameterizedTest
    @ValueSource(strings = {"q1", "q6"})
    void everyCellEqualsThePublishedAnswer(String name) throws IOException {
        List<String> published;
        try (InputStream file = LineItem.class.getResourceAsStream("queries/" + name + ".result")) {
            published = new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .skip(1)
                    .flatMap(line -> Stream.of(line.split("\\|")))
                    .toList();
        }
        List<String> ours = SCALE_ONE_HUNDREDTH.question(name).referee().get().stream()
                .flatMap(List::stream)
                .map(cell -> cell instanceof Double mean ? String.format(Locale.ROOT, "%.2f", mean) : cell.toString())
                .toList();
        assertThat(withoutEmptyFractions(ours)).isEqualTo(withoutEmptyFractions(published));
    }

    private static List<String> withoutEmptyFractions(List<String> cells) {
        return cells.stream().map(cell -> cell.replaceFirst("\\.00$", "")).toList();
    }

    @Test
    void anAnswerThatLacksAPublishedFigureIsRefused() {
        assertThatThrownBy(() -> SCALE_ONE_HUNDREDTH.checked(List.of(List.of(1L)), Map.of(60_000L, List.of("2"))))
                .hasMessageContaining("published");
    }
}
