package lesson03;

/** Text is compared once for each district. The loop over the rows then touches only numbers. */
public class ColumnLoop {
    public static long invoice(int[] qty, int[] price, byte[] district, String[] districtNames) {
        int[] charge = new int[districtNames.length];
        for (int code = 0; code < charge.length; code++) {
            charge[code] = districtNames[code].equals("Dhaka") ? 6_000 : 12_000;
        }
        long total = 0;
        for (int row = 0; row < qty.length; row++) {
            total += (long) qty[row] * price[row] + charge[district[row]];
        }
        return total;
    }
}
