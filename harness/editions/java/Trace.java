import java.io.PrintWriter;

/** Writes the lines of a response. */
record Trace(PrintWriter out) {
    void step(String name, Fields fields) {
        line("step " + name + " " + fields);
    }

    void fact(String name, Fields fields) {
        line("fact " + name + " " + fields);
    }

    void line(String text) {
        out.append(text).append('\n');
    }
}
