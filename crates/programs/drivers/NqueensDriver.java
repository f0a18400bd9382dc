import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Calls a bare method, and prints its time and its answer.
 *
 * <p>Arguments: the class, the method's name, sizes such as 4,6, and perhaps a size to warm up on and
 * for how many milliseconds.
 */
final class NqueensDriver {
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
            for (java.lang.String size : arguments[2].split(",")) {
                Object object = freshObject(solve);
                Integer n = Integer.valueOf(size);
                long start = System.nanoTime();
                Object answer = solve.invoke(object, n);
                long elapsed = System.nanoTime() - start;
                // A `+` between strings would make Java start a slow part of itself.
                System.out.println(json(answer, new StringBuilder("\nnqueens-answer ").append(elapsed).append(' ')));
            }
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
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
