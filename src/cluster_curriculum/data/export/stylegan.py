"""The zip that StyleGAN's training reads."""

import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cluster_curriculum.data.decoders import cores
from cluster_curriculum.data.export.items import (
    GROUP_IMAGES,
    UNLABELLED,
    Item,
    classes_of,
)
from cluster_curriculum.data.images import Picture, Recipe


def stylegan(items: list[Item], out: Path, recipe: Recipe) -> None:
    """Squares from the originals. StyleGAN reads `labels` of dataset.json, and ignores the rest."""

    def square(item: Item) -> bytes:
        picture = Picture(item.take()[0], recipe.max_pixels, shortest=2 * recipe.resolution)
        picture.square(recipe.resolution, recipe.fit).save(
            file := io.BytesIO(), "PNG", compress_level=1
        )
        return file.getvalue()

    names = [f"{number // 1000:05}/img{number:08}.png" for number in range(len(items))]
    pairs, classes = (
        list(zip(names, (item.about for item in items), strict=True)),
        classes_of(items),
    )
    table = {
        "labels": [(n, classes[about.label or UNLABELLED]) for n, about in pairs]
        if classes
        else None,
        "classes": list(classes),
        "captions": [(name, about.caption) for name, about in pairs if about.caption],
    }
    with zipfile.ZipFile(out / "dataset.zip", "w") as archive, ThreadPoolExecutor(cores()) as pool:
        for start in range(0, len(items), GROUP_IMAGES):
            group = slice(start, start + GROUP_IMAGES)
            for name, content in zip(names[group], pool.map(square, items[group]), strict=True):
                archive.writestr(name, content)
        archive.writestr("dataset.json", json.dumps(table))
