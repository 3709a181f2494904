import mixbox


def show(label, value):
    if isinstance(value, (list, tuple)):
        for i, v in enumerate(value):
            show(f"{label}.{i}", v)
    else:
        print(label, repr(value))


mixes = [
    [[0, 33, 133], [252, 211, 0], 0.5],
    [[255, 39, 2, 200], [7, 109, 22, 90], 0.3],
    [[78, 10, 66], [240, 235, 220], 0.85],
]
for i, (a, b, t) in enumerate(mixes):
    fa, fb = [v / 255 for v in a], [v / 255 for v in b]
    show(f"lerp{i}", mixbox.lerp(a, b, t))
    show(f"float{i}", mixbox.lerp_float(fa, fb, t))
    show(f"linear{i}", mixbox.lerp_linear_float(fa, fb, t))
    za, zb = mixbox.rgb_to_latent(a), mixbox.linear_float_rgb_to_latent(fb)
    show(f"latent{i}", za)
    z = [0.4 * p + 0.6 * q for p, q in zip(za, zb)]
    show(f"blend{i}", mixbox.latent_to_rgb(z))
    show(f"blend_float{i}", mixbox.latent_to_float_rgb(z))
