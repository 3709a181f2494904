public class Original {
    public static double rhumbCourse(double lat1, double lon1, double lat2, double lon2) {
        if (Math.abs(lat1) > 85 || Math.abs(lat2) > 85 || Math.abs(lon1) > 180 || Math.abs(lon2) > 180) {
            throw new IllegalArgumentException("position off the chart");
        }
        double north = Math.log(Math.tan(Math.PI / 4 + Math.toRadians(lat2) / 2)
                / Math.tan(Math.PI / 4 + Math.toRadians(lat1) / 2));
        double east = Math.toRadians(Math.IEEEremainder(lon2 - lon1, 360));
        return (Math.toDegrees(Math.atan2(east, north)) + 360) % 360;
    }
}
