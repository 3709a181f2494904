import("@material/material-color-utilities").then(({ Cam16, lstarFromArgb }) => {
  const base = Cam16.fromInt(0xff808a33);
  [0xff4285f4, 0xffdb4437, 0xff0f9d58].forEach((argb, i) => {
    const show = (label, value) => console.log(`color${i}.${label} ${value}`);
    const cam = Cam16.fromInt(argb);
    for (const key of ["hue", "chroma", "j", "q", "m", "s", "jstar", "astar", "bstar"]) show(key, cam[key]);
    show("distance", cam.distance(base));
    show("lstar", lstarFromArgb(argb));
    const other = Cam16.fromUcs(cam.jstar + 5, cam.astar * 0.8, cam.bstar * 0.7);
    for (const key of ["hue", "chroma", "j", "q", "s"]) show("ucs." + key, other[key]);
    show("ucs.rgb", other.toInt() & 0xffffff);
  });
});
