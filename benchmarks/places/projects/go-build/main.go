package main

import (
	"fmt"
	"math"

	"port/air"
)

func main() {
	for _, speed := range []float64{3.3, 7.1, 12.9} {
		fmt.Println("drag", air.Drag(speed, math.Sqrt(2)))
	}
}
