import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.*;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;

/** Calls one static method for `harness probe`, as harness/functions/wire.py describes. */
public class HarnessCaller {
    /** Takes the folder of classes, a source file or a class, and [CLASS.]METHOD. */
    public static void main(String[] given) throws Exception {
        List<Method> methods;
        try {
            methods = named(Path.of(given[0]), given[1], given[2]);
        } catch (Throwable error) {
            say(rejection(error));
            return;
        }
        var hints = Arrays.stream(methods.get(0).getParameters())
                .map(each -> List.of(each.getName(), each.getParameterizedType().getTypeName()));
        say(written(methods.size() == 1 ? hints.toList() : List.of()));
        var requests = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = requests.readLine()) != null; ) {
            try {
                say(written(called(methods, (List<?>) read(List.of(line.split(" ")).iterator()))));
            } catch (Throwable error) {
                say(rejection(error));
            }
        }
    }

    static List<Method> named(Path classes, String where, String name) throws Exception {
        int dot = name.lastIndexOf('.');
        String method = name.substring(dot + 1);
        String stem = Path.of(where).getFileName().toString().replaceFirst("\\.java$", "");
        String wanted = dot < 0 ? stem : name.substring(0, dot);
        String owner = Files.walk(classes)
                .map(each -> classes.relativize(each).toString().replace(".class", "").replace('/', '.'))
                .filter(each -> ("." + each.replace('$', '.')).endsWith("." + wanted))
                .findFirst()
                .orElse(dot < 0 || where.endsWith(".java") ? wanted : where + "." + wanted);
        var found = Arrays.stream(Class.forName(owner).getDeclaredMethods())
                .filter(each -> each.getName().equals(method) && Modifier.isStatic(each.getModifiers()))
                .filter(Method::trySetAccessible)
                // Of several that fit, the one that loses least of a number is wanted.
                .sorted(Comparator.comparing((Method each) -> each.toString().contains("float"))
                        .thenComparing(Method::toString))
                .toList();
        if (found.isEmpty()) throw new NoSuchMethodException(owner + " has no static " + method);
        return found;
    }

    static Object called(List<Method> methods, List<?> given) throws Exception {
        RuntimeException misfit = new IllegalArgumentException("it takes another number of arguments");
        for (Method method : methods) {
            Type[] types = method.getGenericParameterTypes();
            if (types.length != given.size()) continue;
            Object[] arguments = new Object[types.length];
            try {
                for (int i = 0; i < types.length; i++) arguments[i] = as(types[i], given.get(i));
            } catch (RuntimeException error) {
                misfit = new IllegalArgumentException("cannot represent the arguments as " + Arrays.toString(types));
                continue;
            }
            return method.invoke(null, arguments);
        }
        throw misfit;
    }

    static Object read(Iterator<String> tokens) {
        String token = tokens.next();
        String rest = token.substring(1);
        switch (token.charAt(0)) {
            case 'l', 'L':
                var items = new ArrayList<Object>();
                for (int left = Integer.parseInt(rest); left > 0; left--) items.add(read(tokens));
                return items;
            case 'm', 'M':
                var entries = new LinkedHashMap<Object, Object>();
                for (int left = Integer.parseInt(rest); left > 0; left--) entries.put(read(tokens), read(tokens));
                return entries;
            case 'd':
                return Double.longBitsToDouble(Long.parseUnsignedLong(rest, 16));
            case 's':
                return new String(HexFormat.of().parseHex(rest), StandardCharsets.UTF_8);
            case 'i':
                return Long.parseLong(rest);
            default:
                return token.equals("n") ? null : token.equals("t");
        }
    }

    static Object as(Type type, Object value) throws Exception {
        if (type instanceof WildcardType wildcard) return as(wildcard.getUpperBounds()[0], value);
        Type[] inner = type instanceof ParameterizedType generic
                ? generic.getActualTypeArguments()
                : new Type[] {Object.class, Object.class};
        Type bare = type instanceof ParameterizedType generic ? generic.getRawType() : type;
        Class<?> raw = bare instanceof Class<?> known ? known : Object.class;
        if (raw.isArray()) {
            List<?> items = (List<?>) value;
            Object array = Array.newInstance(raw.componentType(), items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, as(raw.componentType(), items.get(i)));
            return array;
        }
        if (raw.isRecord() && value != null) return asRecord(raw, value);
        if (value instanceof List<?> items && raw.isAssignableFrom(ArrayList.class) | raw == Set.class) {
            Collection<Object> made = raw == Set.class ? new LinkedHashSet<>() : new ArrayList<>();
            for (Object each : items) made.add(as(inner[0], each));
            return made;
        }
        if (value instanceof Map<?, ?> entries && raw.isAssignableFrom(LinkedHashMap.class)) {
            var made = new LinkedHashMap<Object, Object>();
            for (var each : entries.entrySet()) made.put(as(inner[0], each.getKey()), as(inner[1], each.getValue()));
            return made;
        }
        if (raw.isEnum()) {
            return Arrays.stream(raw.getEnumConstants())
                    .filter(each -> each.toString().equalsIgnoreCase((String) value))
                    .findFirst()
                    .orElseThrow();
        }
        return value == null && !raw.isPrimitive() ? null : asScalar(raw, value);
    }

    static Object asScalar(Class<?> raw, Object value) {
        return switch (raw.getSimpleName().toLowerCase()) {
            case "double" -> ((Number) value).doubleValue();
            case "float" -> ((Number) value).floatValue();
            case "int", "integer" -> new BigDecimal(value.toString()).intValueExact();
            case "long" -> new BigDecimal(value.toString()).longValueExact();
            case "bigdecimal" -> new BigDecimal(value.toString());
            case "biginteger" -> new BigInteger(value.toString());
            case "char", "character" -> ((String) value).charAt(0);
            case "boolean" -> (Boolean) value;
            default -> raw.cast(value);
        };
    }

    static Object asRecord(Class<?> raw, Object value) throws Exception {
        RecordComponent[] parts = raw.getRecordComponents();
        Object[] given = new Object[parts.length];
        for (int i = 0; i < parts.length; i++) {
            String name = parts[i].getName();
            Object part = value instanceof Map<?, ?> entries
                    ? entries.get(entries.keySet().stream()
                            .filter(key -> key.toString().replace("_", "").equalsIgnoreCase(name))
                            .findFirst()
                            .orElseThrow())
                    : ((List<?>) value).get(i);
            given[i] = as(parts[i].getGenericType(), part);
        }
        var types = Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new);
        Constructor<?> constructor = raw.getDeclaredConstructor(types);
        constructor.setAccessible(true);
        return constructor.newInstance(given);
    }

    static String written(Object value) throws Exception {
        if (value == null) return "n";
        if (value instanceof Boolean truth) return truth ? "t" : "f";
        if (value instanceof Double || value instanceof Float || value instanceof BigDecimal) {
            return "d" + HexFormat.of().toHexDigits(Double.doubleToRawLongBits(((Number) value).doubleValue()));
        }
        if (value instanceof Number) return "i" + value;
        if (value instanceof Optional<?> maybe) return written(maybe.orElse(null));
        if (value instanceof OptionalDouble maybe) return written(maybe.isEmpty() ? null : maybe.getAsDouble());
        if (value instanceof Map.Entry<?, ?> entry) return written(Arrays.asList(entry.getKey(), entry.getValue()));
        var words = new ArrayList<String>();
        if (value instanceof Map<?, ?> entries) {
            for (var each : entries.entrySet()) words.add(written(each.getKey()) + " " + written(each.getValue()));
            return opened("m", words);
        }
        if (value instanceof Iterable<?> items) {
            for (Object each : items) words.add(written(each));
            return opened(value instanceof Set ? "L" : "l", words);
        }
        if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) words.add(written(Array.get(value, i)));
            return opened("l", words);
        }
        for (Field field : value.getClass().getDeclaredFields()) {
            if (!(value instanceof Enum) && !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                words.add(written(field.getName()) + " " + written(field.get(value)));
            }
        }
        return words.isEmpty()
                ? "s" + HexFormat.of().formatHex(value.toString().getBytes(StandardCharsets.UTF_8))
                : opened("m", words);
    }

    static String opened(String kind, List<String> words) {
        return (kind + words.size() + " " + String.join(" ", words)).strip();
    }

    static String rejection(Throwable error) throws Exception {
        Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
        return "e" + written(cause.toString()).substring(1);
    }

    static void say(String answer) {
        System.out.print("\n@harness " + answer + "\n");
        System.out.flush();
    }
}
