package scanlab.datagen.orders;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The words that orders are made of. */
public final class Vocabulary {
    public static final List<String> DISTRICTS =
            List.of("Dhaka", "Chattogram", "Khulna", "Rajshahi", "Sylhet", "Barishal", "Rangpur", "Mymensingh");
    public static final List<String> BENGALI_DISTRICTS =
            List.of("ঢাকা", "চট্টগ্রাম", "খুলনা", "রাজশাহী", "সিলেট", "বরিশাল", "রংপুর", "ময়মনসিংহ");
    static final List<Integer> DISTRICT_PERCENTS = List.of(35, 20, 10, 10, 8, 5, 6, 6);

    public static final List<String> PAYMENTS = List.of("COD", "bKash", "card");
    static final List<Integer> PAYMENT_PERCENTS = List.of(50, 35, 15);

    public static final List<String> CHANNELS = List.of("app", "web", "facebook", "phone");
    static final List<Integer> CHANNEL_PERCENTS = List.of(45, 25, 20, 10);

    /** Four hold a comma or a quote, so that a CSV reader that merely splits at commas goes wrong. */
    public static final List<String> PRODUCTS = List.of(
            "Jamdani saree",
            "Panjabi",
            "Lungi",
            "Shawl",
            "T-shirt",
            "Sandals",
            "School bag",
            "Umbrella",
            "Rice, 5 kg",
            "Lentils",
            "Mustard oil",
            "Tea, loose leaf",
            "Honey",
            "Ghee",
            "Dates",
            "Mango pickle",
            "Rice cooker",
            "Kettle",
            "Blender",
            "Iron",
            "Ceiling fan",
            "Water filter",
            "Desk lamp",
            "Mosquito net",
            "Phone case",
            "Charger",
            "Power bank",
            "Earphones",
            "Router",
            "Keyboard",
            "Monitor 24\"",
            "Memory card",
            "Notebook",
            "Novel",
            "Dictionary",
            "Cricket bat",
            "Football",
            "Nakshi kantha",
            "Jute rug",
            "Pan, 10\" steel");

    private Vocabulary() {}

    /** A hundred words, each repeated by its share, so that a uniform pick among them is a weighted one. */
    static List<String> weighted(List<String> words, List<Integer> percents) {
        List<String> hundred = new ArrayList<>();
        for (int index = 0; index < words.size(); index++) {
            hundred.addAll(Collections.nCopies(percents.get(index), words.get(index)));
        }
        return hundred;
    }
}
