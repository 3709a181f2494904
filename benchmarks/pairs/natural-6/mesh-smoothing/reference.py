"""Taubin smoothing of a rippled torus mesh, tracking area, volume and diffuse shading."""

import numpy as np

RINGS, SIDES = 18, 10
SHRINK, INFLATE = 0.5, -0.53
LIGHT = np.array([0.3, -0.5, 0.8])


def build_torus():
    ring, side = np.divmod(np.arange(RINGS * SIDES), SIDES)
    u, v = 2 * np.pi * ring / RINGS, 2 * np.pi * side / SIDES
    tube = 0.7 + 0.08 * np.sin(5 * u + 3 * v) + 0.05 * np.cos(u - 0.4)
    reach = 2 + tube * np.cos(v)
    vertices = np.column_stack([reach * np.cos(u), reach * np.sin(u), tube * np.sin(v)])
    next_ring, next_side = (ring + 1) % RINGS, (side + 1) % SIDES
    a, b = ring * SIDES + side, next_ring * SIDES + side
    c, d = next_ring * SIDES + next_side, ring * SIDES + next_side
    return vertices, np.vstack([np.column_stack([a, b, c]), np.column_stack([a, c, d])])


def relax(vertices, faces, factor):
    source, target = faces.ravel(), np.roll(faces, -1, axis=1).ravel()
    neighbours = np.zeros_like(vertices)
    np.add.at(neighbours, source, vertices[target])
    neighbours /= np.bincount(source)[:, None]
    return vertices + factor * (neighbours - vertices)


def report(stage, vertices, faces):
    a, b, c = vertices[faces].transpose(1, 0, 2)
    cross = np.cross(b - a, c - a)
    lengths = np.linalg.norm(cross, axis=1)
    lit = np.clip((cross / lengths[:, None]) @ (LIGHT / np.linalg.norm(LIGHT)), 0, None)
    print(f"area_{stage}", lengths.sum() / 2)
    print(f"volume_{stage}", np.einsum("ij,ij->", a, np.cross(b, c)) / 6)
    print(f"brightness_{stage}", np.average(lit, weights=lengths))
    print(f"height_{stage}", np.ptp(vertices[:, 2]))


vertices, faces = build_torus()
report(0, vertices, faces)
for step in range(1, 13):
    vertices = relax(vertices, faces, SHRINK)
    vertices = relax(vertices, faces, INFLATE)
    if step % 4 == 0:
        report(step, vertices, faces)
