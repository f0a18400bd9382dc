import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Calls a bare method, and prints its time and its answer.
 *
 * <p>Arguments: the class, the method's name, n, and perhaps a size to warm up on and for how many
 * milliseconds. With NQUEENS_CALLS in its environment, it also says whether that many calls give
 * the same answer.
 */
final class NqueensDriver {
    /** A slower call is not repeated, and repeats that take longer are given up. */
    private static final long QUICK_CALL_NS = 100_000_000;

    private static final long REPEATS_NS = 500_000_000;

    private NqueensDriver() {}

    public static void main(java.lang.String[] arguments) throws Throwable {
        Method solve = Class.forName(arguments[0]).getDeclaredMethod(arguments[1], int.class);
        solve.setAccessible(true);
        try {
            if (arguments.length > 3) {
                long end = System.nanoTime() + 1_000_000 * Long.parseLong(arguments[4]);
                while (System.nanoTime() - end < 0) {
                    solve.invoke(freshObject(solve), Integer.valueOf(arguments[3]));
                }
            }
            Object object = freshObject(solve);
            Integer n = Integer.valueOf(arguments[2]);
            long start = System.nanoTime();
            Object answer = solve.invoke(object, n);
            long elapsed = System.nanoTime() - start;
            java.lang.String first = json(answer, new StringBuilder()).toString();
            // A `+` between strings would make Java start a slow part of itself.
            java.io.PrintStream out = System.out;
            out.println(new StringBuilder("\nnqueens-answer ").append(elapsed).append(' ').append(first));
            if (System.getenv("NQUEENS_CALLS") != null && elapsed < QUICK_CALL_NS) {
                out.println("nqueens-calls ".concat(repeat(solve, n, first)));
            }
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    /** Gives "same", "varies" or, if there was no time for every call, "unfinished". */
    private static java.lang.String repeat(Method solve, Integer n, java.lang.String first) {
        long end = System.nanoTime() + REPEATS_NS;
        for (int call = 1; call < Integer.parseInt(System.getenv("NQUEENS_CALLS")); call++) {
            if (System.nanoTime() - end > 0) return "unfinished";
            System.setOut(new java.io.PrintStream(new java.io.ByteArrayOutputStream()));
            try {
                Object answer = solve.invoke(freshObject(solve), n);
                if (!first.contentEquals(json(answer, new StringBuilder()))) return "varies";
            } catch (ReflectiveOperationException thrown) {
                return "varies";
            }
        }
        return "same";
    }

    private static Object freshObject(Method solve) throws ReflectiveOperationException {
        if (Modifier.isStatic(solve.getModifiers())) return null;
        Constructor<?> constructor = solve.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static StringBuilder json(Object value, StringBuilder text) {
        if (value instanceof java.util.Collection) {
            return json(((java.util.Collection<?>) value).toArray(), text);
        }
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return text.append(value);
        }
        if (value.getClass().isArray()) {
            text.append('[');
            for (int index = 0; index < Array.getLength(value); index++) {
                json(Array.get(value, index), text.append(index > 0 ? "," : ""));
            }
            return text.append(']');
        }
        text.append('"');
        for (char letter : value.toString().toCharArray()) {
            boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            if (isPlain) text.append(letter);
            else text.append('\\').append(java.lang.String.format("u%04x", (int) letter));
        }
        return text.append('"');
    }
}
