import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A small ID3 tree that predicts the condition of a pump. */
public class Port {
    private static final List<String> FEATURES = List.of("noise", "flow", "seal", "age");
    private static final int MAX_DEPTH = 3;
    private static final int MIN_ROWS = 4;

    private static final String TRAIN = """
            quiet full dry new ok;quiet full dry old ok;quiet low dry old watch;hum full dry new ok
            hum low wet old repair;hum full wet old watch;knock low wet new repair;knock full dry old watch
            knock low dry old repair;quiet full wet new ok;hum low dry new watch;knock full wet old repair
            quiet low wet old repair;hum full dry old ok;quiet low dry new ok;knock full dry new watch
            hum low wet new watch;quiet full wet old watch;hum low dry old watch;knock low wet old repair
            quiet full dry new ok;hum full dry old ok;knock full wet new repair
            """;
    private static final String TEST = """
            quiet low wet new watch;hum full wet new watch;knock low dry new repair;squeal full dry new ok
            hum low wet old repair;quiet full dry old ok;knock surge dry old repair;quiet full wet old watch
            """;

    record Sample(List<String> values, String label) {
        static Sample of(String text) {
            List<String> words = List.of(text.split(" "));
            return new Sample(words.subList(0, FEATURES.size()), words.get(FEATURES.size()));
        }
    }

    record Node(String label, double confidence, int feature, Map<String, Node> children) {
        Node classify(Sample sample) {
            if (children.isEmpty()) {
                return this;
            }
            Node child = children.get(sample.values().get(feature));
            return child == null ? this : child.classify(sample);
        }

        int size() {
            return 1 + children.values().stream().mapToInt(Node::size).sum();
        }
    }

    static List<Sample> parse(String text) {
        return Arrays.stream(text.split("[;\n]")).map(Sample::of).toList();
    }

    static Map<String, Long> labelCounts(List<Sample> samples) {
        return samples.stream().collect(groupingBy(Sample::label, TreeMap::new, counting()));
    }

    static Map<String, List<Sample>> partition(List<Sample> samples, int feature) {
        return samples.stream().collect(groupingBy(sample -> sample.values().get(feature)));
    }

    static double entropy(List<Sample> samples) {
        double nats = 0.0;
        for (long count : labelCounts(samples).values()) {
            double p = (double) count / samples.size();
            nats -= p * Math.log(p);
        }
        return nats / Math.log(2);
    }

    static double informationGain(List<Sample> samples, int feature) {
        double remainder = 0.0;
        for (List<Sample> group : partition(samples, feature).values()) {
            remainder += entropy(group) * group.size() / samples.size();
        }
        return entropy(samples) - remainder;
    }

    static int bestFeature(List<Sample> samples) {
        int best = 0;
        long bestScore = Long.MIN_VALUE;
        for (int feature = 0; feature < FEATURES.size(); feature++) {
            long score = Math.round(informationGain(samples, feature) * 1e9);
            if (score > bestScore) {
                bestScore = score;
                best = feature;
            }
        }
        return best;
    }

    static Node grow(List<Sample> samples, int depth) {
        Map<String, Long> counts = labelCounts(samples);
        var majority = counts.entrySet().stream().max(Map.Entry.comparingByValue()).orElseThrow();
        double confidence = majority.getValue().doubleValue() / samples.size();
        if (depth >= MAX_DEPTH || samples.size() < MIN_ROWS || counts.size() == 1) {
            return new Node(majority.getKey(), confidence, -1, Map.of());
        }
        int feature = bestFeature(samples);
        Map<String, Node> children = new HashMap<>();
        partition(samples, feature).forEach((value, group) -> children.put(value, grow(group, depth + 1)));
        return new Node(majority.getKey(), confidence, feature, children);
    }

    static void evaluate(String name, Node tree, List<Sample> samples) {
        int correct = 0;
        int repairs = 0;
        double confidence = 0.0;
        for (Sample sample : samples) {
            Node answer = tree.classify(sample);
            if (answer.label().equals(sample.label())) {
                correct++;
            }
            if (answer.label().equals("repair")) {
                repairs++;
            }
            confidence += answer.confidence();
        }
        System.out.printf("%s correct: %d%n", name, correct);
        System.out.printf("%s repairs called: %d%n", name, repairs);
        System.out.printf("%s confidence: %.12f%n", name, confidence / samples.size());
    }

    public static void main(String[] args) {
        List<Sample> train = parse(TRAIN);
        System.out.printf("entropy: %.12f%n", entropy(train));
        for (int i = 0; i < FEATURES.size(); i++) {
            System.out.printf("gain %s: %.12f%n", FEATURES.get(i), informationGain(train, i));
        }
        Node tree = grow(train, 0);
        System.out.println("nodes: " + tree.size());
        evaluate("train", tree, train);
        evaluate("test", tree, parse(TEST));
    }
}
