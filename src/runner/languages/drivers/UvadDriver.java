import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.StringJoiner;

/**
 * Runs a LeetCode solution in Java, whose class is the first argument: it gives getSkyline the
 * buildings on stdin, and prints what that returns. What the solution itself prints goes to stderr.
 */
final class UvadDriver {
    private static int[][] readBuildings() throws java.io.IOException {
        String[] numbers =
            new String(System.in.readAllBytes()).replaceAll("\\D+", " ").trim().split(" ");
        int[][] buildings = new int[numbers.length / 3][3];
        for (int i = 0; i < 3 * buildings.length; i++)
            buildings[i / 3][i % 3] = Integer.parseInt(numbers[i]);
        return buildings;
    }

    /** The problem's first version returned arrays in place of lists. */
    private static String format(Object value) {
        StringJoiner list = new StringJoiner(",", "[", "]");
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>)value)
                list.add(format(item));
        } else if (value != null && value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++)
                list.add(format(Array.get(value, i)));
        } else {
            return String.valueOf(value);
        }
        return list.toString();
    }

    public static void main(String[] arguments) throws Throwable {
        PrintStream answer = System.out;
        System.setOut(System.err);
        Object buildings = readBuildings();
        Class<?> solution = Class.forName(arguments[0]);
        Constructor<?> constructor = solution.getDeclaredConstructor();
        Method getSkyline = solution.getDeclaredMethod("getSkyline", int[][].class);
        constructor.setAccessible(true);
        getSkyline.setAccessible(true);
        try {
            answer.println(format(getSkyline.invoke(constructor.newInstance(), buildings)));
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }
}
