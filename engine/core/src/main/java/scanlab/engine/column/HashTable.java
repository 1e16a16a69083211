package scanlab.engine.column;

import java.util.Arrays;
import scanlab.engine.error.MemoryLimitException;

/**
 * The engine's one hash table. It numbers 128-bit keys 0, 1, 2... in order of first sight. Numbers, text and several
 * columns at once are each first turned into such a key: a pair of longs, side by side in an array.
 *
 * <p>Open addressing with linear probing. A slot holds its key's number plus one in the low bits, and in the bits that
 * are left some of the key's hash, so most wrong slots are passed over without a look at their key.
 */
public final class HashTable {
    public static final int ABSENT = -1;

    /** Below this many slots the table sits in the cache. It is then kept sparse, so the first probe nearly always hits. */
    private static final int CACHED_SLOTS = 1 << 16;

    private static final int MAX_SLOTS = 1 << 30;

    private long[] keys = new long[32];
    private int[] slots = new int[256];
    private int size;
    private int[] hashes = new int[0];

    @SuppressWarnings("UnusedVariable") // Written so that the JIT compiler keeps the loads of warmCache.
    private long warmed;

    public static long hash(long first, long second) {
        long mixed = (first ^ Long.rotateLeft(second * 0xC2B2AE3D27D4EB4FL, 29)) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    }

    /** Writes the number of key {@code (pairs[2i], pairs[2i + 1])} to {@code ids[i]}, adding the keys that are new. */
    public void assign(long[] pairs, int count, int[] ids) {
        if (hashes.length < count) {
            hashes = new int[Values.capacityFor(count)];
        }
        int[] rowHashes = hashes;
        for (int i = 0; i < count; i++) {
            rowHashes[i] = shortHash(pairs[2 * i], pairs[2 * i + 1]);
        }
        if (slots.length > CACHED_SLOTS) {
            warmCache(count);
        }
        for (int i = 0; i < count; i++) {
            int found = probe(pairs[2 * i], pairs[2 * i + 1], rowHashes[i]);
            ids[i] = found >= 0 ? found : insert(pairs[2 * i], pairs[2 * i + 1], rowHashes[i], ~found);
        }
    }

    public int assign(long first, long second) {
        int hash = shortHash(first, second);
        int found = probe(first, second, hash);
        return found >= 0 ? found : insert(first, second, hash, ~found);
    }

    /** Like {@link #assign}, but gives {@link #ABSENT} for a key that is new. Threads may do this at once. */
    public void find(long[] pairs, int count, int[] ids) {
        for (int i = 0; i < count; i++) {
            ids[i] = find(pairs[2 * i], pairs[2 * i + 1]);
        }
    }

    /** The key's number, or {@link #ABSENT}. */
    public int find(long first, long second) {
        return Math.max(ABSENT, probe(first, second, shortHash(first, second)));
    }

    public long first(int id) {
        return keys[2 * id];
    }

    public long second(int id) {
        return keys[2 * id + 1];
    }

    public int size() {
        return size;
    }

    /** About how many bytes the keys take, spare capacity aside. */
    public long usedBytes() {
        return (long) size * (2 * Long.BYTES + 2 * Integer.BYTES);
    }

    private static int shortHash(long first, long second) {
        return (int) (hash(first, second) >>> 32);
    }

    /** The key's number, or the complement of the empty slot where it belongs. */
    private int probe(long first, long second, int hash) {
        int mask = slots.length - 1;
        for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
            int entry = slots[slot];
            if (entry == 0) {
                return ~slot;
            }
            int id = (entry & mask) - 1;
            if (((entry ^ hash) & ~mask) == 0 && keys[2 * id] == first && keys[2 * id + 1] == second) {
                return id;
            }
        }
    }

    private int insert(long first, long second, int hash, int slot) {
        int id = size++;
        if (keys.length < 2 * size) {
            keys = Arrays.copyOf(keys, 2 * keys.length);
        }
        keys[2 * id] = first;
        keys[2 * id + 1] = second;
        slots[slot] = (hash & -slots.length) | size;
        if (size > slots.length / (slots.length < CACHED_SLOTS ? 16 : 2)) {
            grow();
        }
        return id;
    }

    /**
     * Java has no prefetch instruction. But loads with no branch between them wait for memory together, where the
     * probe loop, which mispredicts, would wait for each in turn.
     */
    private void warmCache(int count) {
        int[] table = slots;
        int mask = table.length - 1;
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += table[hashes[i] & mask];
        }
        for (int i = 0; i < count; i++) {
            int entry = table[hashes[i] & mask];
            // All ones where the slot is taken and its hash bits match, and else zero.
            int likely = (int) ((((entry ^ hashes[i]) & ~mask & 0xFFFFFFFFL) - 1) >> 63) & (-(entry & mask) >> 31);
            sum += keys[2 * (((entry & mask) - 1) & likely)];
        }
        warmed = sum;
    }

    private void grow() {
        if (slots.length == MAX_SLOTS) {
            throw new MemoryLimitException("More than 500 million distinct values do not fit one hash table.");
        }
        int[] larger = new int[2 * slots.length];
        int mask = larger.length - 1;
        // A slot lacks the low bits of its key's hash, so the keys are hashed again, a batch at a time.
        int[] batchHashes = new int[Math.min(size, Batch.MAX_ROWS)];
        for (int from = 0; from < size; from += batchHashes.length) {
            int count = Math.min(batchHashes.length, size - from);
            long sum = 0;
            for (int i = 0; i < count; i++) {
                batchHashes[i] = shortHash(first(from + i), second(from + i));
                sum += larger[batchHashes[i] & mask];
            }
            warmed = sum;
            for (int i = 0; i < count; i++) {
                int slot = batchHashes[i] & mask;
                while (larger[slot] != 0) {
                    slot = (slot + 1) & mask;
                }
                larger[slot] = (batchHashes[i] & ~mask) | (from + i + 1);
            }
        }
        slots = larger;
    }
}
