package nqueens_counting;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;

/** The counters that NqueensCounter puts into a program. At its end, they go to `counts.info`. */
public final class NqueensTally {
    /** One of LCOV's records for each counter, with a # in place of its count. */
    private static final List<String> RECORDS;

    private static final AtomicLongArray COUNTS;

    static {
        try {
            RECORDS = Files.readAllLines(Paths.get("counters.txt"));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        COUNTS = new AtomicLongArray(RECORDS.size());
        Runtime.getRuntime().addShutdownHook(new Thread(NqueensTally::report));
    }

    private NqueensTally() {}

    public static void count(int counter) {
        COUNTS.incrementAndGet(counter);
    }

    private static void report() {
        List<String> records = new ArrayList<>();
        for (String record : RECORDS) {
            records.add(record.replace("#", Long.toString(COUNTS.get(records.size()))));
        }
        try {
            Files.write(Paths.get("counts.info"), records);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
