double drag(double speed, double area);
