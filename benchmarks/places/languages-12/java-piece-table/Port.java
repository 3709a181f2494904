import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A text editor's piece table, with undo. */
public class Port {
    static final String ORIGINAL = "The boiler room is locked.\nAsk the porter for the key.\nReturn it by noon.\n";

    static final List<Consumer<Document>> EDITS = List.of(
            doc -> doc.replace(4, 6, "plant"),
            doc -> doc.replace(25, 0, " Knock first."),
            doc -> doc.replace(47, 6, "night warden"),
            doc -> doc.replace(0, 4, ""),
            Document::undo,
            doc -> doc.replace(18, 14, "open.\nWalk in"),
            doc -> doc.replace(60, 9, ""),
            doc -> doc.replace(2, 30, "x"),
            Document::undo,
            doc -> doc.replace(73, 0, "\n\nThank you"));

    record Piece(int start, int size) {}

    static final class Document {
        private final StringBuilder store;
        private final Deque<List<Piece>> history = new ArrayDeque<>();
        private List<Piece> pieces;

        Document(String text) {
            store = new StringBuilder(text);
            pieces = List.of(new Piece(0, text.length()));
        }

        int length() {
            return pieces.stream().mapToInt(Piece::size).sum();
        }

        private List<Piece> window(int from, int to) {
            List<Piece> kept = new ArrayList<>();
            int offset = 0;
            for (Piece piece : pieces) {
                int first = Math.max(from, offset);
                int last = Math.min(to, offset + piece.size());
                if (first < last) {
                    kept.add(new Piece(piece.start() + first - offset, last - first));
                }
                offset += piece.size();
            }
            return kept;
        }

        void replace(int position, int removed, String text) {
            List<Piece> next = window(0, position);
            if (!text.isEmpty()) {
                next.add(new Piece(store.length(), text.length()));
                store.append(text);
            }
            next.addAll(window(position + removed, length()));
            history.addLast(pieces);
            pieces = next;
        }

        void undo() {
            pieces = history.removeLast();
        }

        String text() {
            return pieces.stream()
                    .map(p -> store.substring(p.start(), p.start() + p.size()))
                    .collect(Collectors.joining());
        }
    }

    static int fingerprint(String text) {
        return text.chars().reduce(0, (value, ch) -> (value * 131 + ch) % 1_000_003);
    }

    static void report(String name, int editCount) {
        Document doc = new Document(ORIGINAL);
        EDITS.subList(0, editCount).forEach(edit -> edit.accept(doc));
        String text = doc.text();
        String[] lines = text.split("\n", -1);
        int longest = Arrays.stream(lines).mapToInt(String::length).max().orElse(0);
        double deadShare = 1 - (double) text.length() / doc.store.length();
        System.out.println(name + " pieces: " + doc.pieces.size());
        System.out.println(name + " length: " + doc.length());
        System.out.println(name + " lines: " + lines.length);
        System.out.println(name + " longest line: " + longest);
        System.out.println(name + " fingerprint: " + fingerprint(text));
        System.out.printf(Locale.ROOT, "%s dead share: %.12g%n", name, deadShare);
    }

    public static void main(String[] args) {
        report("early", 3);
        report("later", 7);
        report("final", EDITS.size());
    }
}
