"""Made-up watermarks, to learn from."""

import string

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

EXAMPLES = 48


def stamped(picture: NDArray[np.uint8], seed: int) -> NDArray[np.uint8]:
    """The square with translucent lettering on it, once or in rows."""
    rng, side = np.random.default_rng(seed), len(picture)
    text = "".join(rng.choice(list(string.ascii_lowercase), rng.integers(6, 13)))
    height, opacity = max(side * rng.uniform(0.07, 0.15), 4), int(rng.integers(110, 210))
    rows = np.arange(rng.uniform(0, 2 * height), side, height * rng.uniform(2, 3.5))
    across, layer = side * rng.uniform(0.35, 0.65), Image.new("L", (side, side))
    for down in rows if rng.random() < 0.5 else [side * rng.uniform(0.2, 0.8)]:
        font = ImageFont.load_default(height)
        ImageDraw.Draw(layer).text((across, down), text, opacity, font, anchor="mm")
    image = Image.fromarray(picture)
    image.paste("white", mask=layer.rotate(rng.choice([0, 0, 30])))
    return np.asarray(image)
