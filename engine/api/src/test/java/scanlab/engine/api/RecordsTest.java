package scanlab.engine.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordsTest {
    private record Sale(String district, int qty, Long pricePaisa, Instant paidAt) {}

    private record Total(String district, long qty, double share) {}

    private static final Instant NOON = Instant.parse("2024-03-01T12:00:00.000000001Z");
    private static final List<Sale> SALES = List.of(new Sale("Dhaka", 2, 500L, NOON), new Sale("Dhaka", 3, null, null));

    @Test
    void recordsComeBackAsTheyWent() {
        Table table = Table.ofRecords(SALES, Sale.class).rename("pricePaisa", "price_paisa");

        assertThat(table.rows(Sale.class)).isEqualTo(SALES);
        assertThat(table.getInstant(0, "paidAt")).isEqualTo(NOON);
        assertThat(table.sql("SELECT 0.5 AS share, district, sum(qty) AS qty FROM t GROUP BY 2")
                        .rows(Total.class))
                .containsExactly(new Total("Dhaka", 5, 0.5));
        assertThat(Table.ofRecords(List.of(), Sale.class)
                        .sql("SELECT sum(qty) FROM t")
                        .rowCount())
                .isEqualTo(1);
    }

    @Test
    void noValueIsChangedToFit() {
        Table table = Table.ofRecords(SALES, Sale.class);
        for (String qty : List.of("NULL", "2.5", "3000000000", "'2'")) {
            assertThatThrownBy(() ->
                            table.withColumns(Scanlab.expr(qty + " AS qty")).rows(Sale.class))
                    .hasMessageContainingAll("Row 0", "qty", "int");
        }
        assertThatThrownBy(() -> table.drop("qty").rows(Sale.class)).hasMessageContaining("no column \"qty\"");
        assertThatThrownBy(() -> table.getInstant(1, "paidAt")).hasMessageContaining("NULL");
    }
}
