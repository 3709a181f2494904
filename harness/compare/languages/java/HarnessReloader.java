// Runs a built program once for each job's switch. `prove/screening/batches.py` has their form.
// The arguments are the program's command, as `java -cp PATH CLASS ...`.
import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.locks.LockSupport;

class HarnessReloader {
  enum Ending { RETURNED, EXITED, FAILED }

  static class Job extends ThreadGroup {
    private volatile boolean hasFailed;

    Job() {
      super("job");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
      hasFailed = true;
    }

    /** It ends when all the threads that it starts have. */
    @SuppressWarnings({"deprecation", "removal"})
    Ending run(URL[] path, String name, String[] words, long limit) throws InterruptedException {
      // A loader of its own gives each job fresh static fields.
      ClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
      Thread first = new Thread(this, () -> {
        try {
          java.lang.reflect.Method main = loader.loadClass(name).getMethod("main", String[].class);
          main.setAccessible(true);
          main.invoke(null, (Object) words);
        } catch (ReflectiveOperationException failure) {
          hasFailed = true;
        }
      });
      first.setContextClassLoader(loader);
      long start = System.nanoTime();
      first.start();
      while (true) {
        Thread[] all = new Thread[256];
        List<Thread> own = new ArrayList<>(Arrays.asList(all).subList(0, enumerate(all)));
        own.removeIf(Thread::isDaemon);
        if (own.isEmpty()) return hasFailed ? Ending.FAILED : Ending.RETURNED;
        if (own.stream().anyMatch(Job::isExiting)) return Ending.EXITED;
        if (System.nanoTime() - start > limit) {
          own.forEach(Thread::stop);
          return Ending.FAILED;
        }
        own.get(0).join(10);
      }
    }

    private static boolean isExiting(Thread thread) {
      return Arrays.stream(thread.getStackTrace())
          .anyMatch(frame -> frame.getClassName().equals("java.lang.Shutdown"));
    }
  }

  static void runAll(String[] words) throws IOException, InterruptedException {
    if (words.length < 4 || !List.of("-cp", "-classpath", "--class-path").contains(words[1])) return;
    List<URL> path = new ArrayList<>();
    for (String each : words[2].split(":")) path.add(Path.of(each).toUri().toURL());
    byte[] input = System.in.readAllBytes();
    PrintStream out = System.out;
    long limit = Long.MAX_VALUE, count = 0;
    Ending usual = null;
    for (String job : Files.readAllLines(Path.of(System.getenv("HARNESS_BATCH"), "jobs"))) {
      System.setProperty("HARNESS_EDIT", job.split("\t")[0]);
      ByteArrayOutputStream printed = new ByteArrayOutputStream();
      System.setIn(new ByteArrayInputStream(input));
      System.setOut(new PrintStream(printed, true));
      long start = System.nanoTime();
      String[] own = Arrays.copyOfRange(words, 4, words.length);
      Ending ending = new Job().run(path.toArray(URL[]::new), words[3], own, limit);
      if (count == 0) usual = ending;
      if (count++ == 1) limit = 60_000_000 + 4 * (System.nanoTime() - start);
      if (ending == usual) printed.writeTo(out);
      else out.print((char) 21);
      out.print((char) 30);
      out.flush();
    }
  }

  public static void main(String[] words) throws Exception {
    // `System.exit` waits for this hook, so a program that calls it leaves the batch running.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      while (true) LockSupport.park();
    }));
    try {
      runAll(words);
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }
}
