import air.Air;

public final class Main {
  public static void main(String[] args) {
    for (double speed : new double[] {3.3, 7.1, 12.9}) {
      System.out.println("drag " + Air.drag(speed, Math.sqrt(2)));
    }
  }
}
