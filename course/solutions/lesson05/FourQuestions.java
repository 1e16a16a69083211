package lesson05;

/** WHERE picks rows and HAVING picks groups. Aggregates pass over nulls, and count(*) counts rows. */
public class FourQuestions {
    public static String bkashRevenue() {
        return "SELECT district, sum(qty * price_paisa) FROM 'sales.csv' WHERE payment = 'bKash' GROUP BY district";
    }

    public static String busyDistricts() {
        return """
                SELECT district, count(DISTINCT customer_no) AS customers
                FROM 'sales.csv'
                GROUP BY district
                HAVING customers >= 3
                """;
    }

    public static String deliveryByPayment() {
        return "SELECT payment, count(*), avg(delivery_days) FROM 'sales.csv' GROUP BY payment";
    }

    /** TRY_CAST hides bad values as nulls. Counting the nulls that it made shows them again. */
    public static String badWeights() {
        return "SELECT count(weight) - count(TRY_CAST(weight AS DOUBLE)) FROM 'sales.csv'";
    }
}
