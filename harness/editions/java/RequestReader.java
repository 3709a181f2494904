import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** Cuts the input into requests. */
final class RequestReader implements Iterator<Request> {
    private static final Set<String> KEYWORDS = Set.of("param", "columns", "row", "step", "fact");

    private final Iterator<String> input;

    RequestReader(Iterator<String> input) {
        this.input = input;
        BadRequest.unless(
                input.hasNext() && input.next().equals(Wire.GREETING),
                "the input must start with `" + Wire.GREETING + "`");
    }

    @Override
    public boolean hasNext() {
        return input.hasNext();
    }

    @Override
    public Request next() {
        Line begin = Line.parse(input.next());
        BadRequest.unless(
                begin.keyword().equals("begin") && begin.names().size() == 1,
                "a request must start with `begin WORKLOAD`");
        List<Line> lines = new ArrayList<>();
        while (input.hasNext()) {
            Line line = Line.parse(input.next());
            String keyword = line.keyword();
            if (keyword.equals("end")) {
                return new Request(begin.names().get(0), lines);
            }
            BadRequest.unless(KEYWORDS.contains(keyword), "unexpected line `" + keyword + "`");
            lines.add(line);
        }
        throw new BadRequest("the input stops before `end`");
    }
}
