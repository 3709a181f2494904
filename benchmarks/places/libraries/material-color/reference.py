from material_color_utilities_python.hct.cam16 import Cam16
from material_color_utilities_python.utils.color_utils import lstarFromArgb

base = Cam16.fromInt(0xFF808A33)
for i, argb in enumerate([0xFF4285F4, 0xFFDB4437, 0xFF0F9D58]):
    def show(label, value):
        print(f"color{i}.{label} {float(value)!r}")
    cam = Cam16.fromInt(argb)
    for key in ["hue", "chroma", "j", "q", "m", "s", "jstar", "astar", "bstar"]:
        show(key, getattr(cam, key))
    show("distance", cam.distance(base))
    show("lstar", lstarFromArgb(argb))
    other = Cam16.fromUcs(cam.jstar + 5, cam.astar * 0.8, cam.bstar * 0.7)
    for key in ["hue", "chroma", "j", "q", "s"]:
        show("ucs." + key, getattr(other, key))
    show("ucs.rgb", other.toInt() & 0xFFFFFF)
