"""Running an edition as a subprocess, and the sources of the four ports."""
