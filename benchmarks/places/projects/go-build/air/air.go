package air

func Drag(speed, area float64) float64 {
	pressure := 0.5 * 1.225 * speed * speed
	return pressure / area * 0.47
}
