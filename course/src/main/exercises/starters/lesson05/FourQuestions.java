package lesson05;

/*
 * Four SQL questions on a file
 *
 * Each method returns one SELECT over the file 'sales.csv'. Give the columns in the order named. Their names, and the
 * order of the rows, do not matter. docs/sql.md lists the SQL that you can use.
 *
 * The check asks your questions of this small file first, and then of a larger one. An empty field is null.
 *
 *     district,customer_no,payment,qty,price_paisa,delivery_days,weight
 *     Dhaka,001,bKash,2,100,2,450
 *     Dhaka,002,COD,1,300,,n/a
 *     Dhaka,003,bKash,3,200,4,
 *     Sylhet,004,COD,1,500,6,1.5
 *     Sylhet,004,bKash,1,700,,heavy
 *     Sylhet,005,COD,4,100,3,80
 *
 * Run: scanlab exercise check four-questions
 */
public class FourQuestions {
    /** For each district: its name, and the money taken there through bKash. An order brings qty * price_paisa. */
    public static String bkashRevenue() {
        return "SELECT district, count(*) FROM 'sales.csv' GROUP BY district";
    }

    /** For each district with at least three different customers: its name, and the number of different customers. */
    public static String busyDistricts() {
        return "SELECT district FROM 'sales.csv'";
    }

    /**
     * For each way of payment: its name, the number of its orders, and the mean of delivery_days. An order that never
     * arrived has null there. It is still an order, but has no part in the mean.
     */
    public static String deliveryByPayment() {
        return "SELECT payment FROM 'sales.csv'";
    }

    /** One number: how many rows have a weight that is filled in, but is not a number. A weight may have a fraction. */
    public static String badWeights() {
        return "SELECT count(*) FROM 'sales.csv'";
    }
}
