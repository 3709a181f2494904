/** One row of a data set. */
record Sample(double[] cells, String label) {}
