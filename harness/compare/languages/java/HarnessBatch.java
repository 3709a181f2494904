// Runs a source file once for each job. `prove/screening/batches.py` has their form.
import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.*;

class HarnessBatch {
  @SuppressWarnings({"deprecation", "removal"})
  public static void main(String[] words) throws Exception {
    Path folder = Path.of(System.getenv("HARNESS_BATCH"));
    Matcher first = Pattern.compile("(?m)^[a-z ]*(?:class|record|enum|interface) (\\w+)")
        .matcher(Files.readString(Path.of(words[0])));
    String name = first.find() ? first.group(1) : "";
    String[] flags = {"-proc:none", "-nowarn", "-Xmaxerrs", "9999", "-XDshould-stop.ifError=FLOW",
        "-d", folder.toString(), words[0]};
    if (javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, null, flags) != 0) return;
    PrintStream out = System.out;
    long limit = Long.MAX_VALUE, count = 0;
    for (String job : Files.readAllLines(folder.resolve("jobs"))) {
      System.setProperty("HARNESS_EDIT", job.split("\t")[0]);
      ByteArrayOutputStream printed = new ByteArrayOutputStream();
      System.setOut(new PrintStream(printed, true));
      // A loader of its own gives each job fresh static fields.
      ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
      FutureTask<Object> run = new FutureTask<>(() -> {
        java.lang.reflect.Method main = loader.loadClass(name).getMethod("main", String[].class);
        main.setAccessible(true);
        return main.invoke(null, (Object) Arrays.copyOfRange(words, 1, words.length));
      });
      Thread thread = new Thread(run);
      long start = System.nanoTime();
      thread.start();
      try {
        run.get(limit, TimeUnit.NANOSECONDS);
        printed.writeTo(out);
      } catch (ExecutionException | TimeoutException failed) {
        if (thread.isAlive()) thread.stop();
        out.print((char) 21);
      }
      if (count++ == 1) limit = 60_000_000 + 4 * (System.nanoTime() - start);
      out.print((char) 30);
      out.flush();
    }
    System.exit(0);
  }
}
