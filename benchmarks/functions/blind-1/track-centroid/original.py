import numpy as np


def track_centroid(easting, northing, hdop, max_hdop):
    """Mean coordinate of the usable fixes, as an offset from the first fix."""
    fixes = np.column_stack([easting, northing]).astype(float)
    usable = fixes[np.asarray(hdop) <= max_hdop]
    if len(usable) == 0:
        raise ValueError("no usable fixes")
    return (usable.mean(axis=0) - fixes[0]).tolist()
