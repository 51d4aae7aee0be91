import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.StringJoiner;

/**
 * Runs a LeetCode solution in Java, whose class is the first argument. It calls getSkyline for each
 * line of stdin, as LeetCode does in one process, and prints what the last call returns. What the
 * solution itself prints goes to stderr.
 */
final class UvadDriver {
    private static int[][] parseBuildings(String line) {
        String[] numbers = line.replaceAll("\\D+", " ").trim().split(" ");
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

    /** An inner class needs an object of the class around it. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        Constructor<?> constructor =
            outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    public static void main(String[] arguments) throws Throwable {
        PrintStream answer = System.out;
        System.setOut(System.err);
        String[] lines =
            new BufferedReader(new InputStreamReader(System.in)).lines().toArray(String[] ::new);
        try {
            Class<?> solution = Class.forName(arguments[0]);
            Method getSkyline = solution.getDeclaredMethod("getSkyline", int[][].class);
            getSkyline.setAccessible(true);
            Object points = null;
            for (String line : lines)
                points = getSkyline.invoke(create(solution), (Object)parseBuildings(line));
            answer.println(format(points));
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        } catch (ReflectiveOperationException error) {
            System.err.println("uvad's driver: It needs a method getSkyline(int[][]), in a class "
                               + "whose constructor takes no arguments.");
            System.exit(1);
        }
    }
}
