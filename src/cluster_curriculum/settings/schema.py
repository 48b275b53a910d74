"""The schema of every setting. `reading` fills it from presets, params.yaml and --set."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from cluster_curriculum.credentials import without_credentials
from cluster_curriculum.errors import UserError
from cluster_curriculum.store import files


def _power_of_two(value: int) -> int:
    if value & (value - 1):
        raise ValueError("must be a power of two")
    return value


def _whole_groups(value: int) -> int:
    if value % 4:
        raise ValueError("must be a multiple of 4, the group size of the minibatch std")
    return value


def _tidy_words(text: str) -> str | None:
    words = " ".join(text.split())
    if words and not any(map(str.isalnum, words)):
        raise ValueError("should be words")
    return words.lower() if words.lower() in KEYWORDS else words or None


KEYWORDS = ("main", "all")
Words = Annotated[str, Field(max_length=300), AfterValidator(_tidy_words)]
Count = Annotated[int, Field(ge=1)]
Positive = Annotated[float, Field(gt=0)]
Share = Annotated[float, Field(gt=0, le=1)]
Resolution = Annotated[int, Field(ge=4, le=1024), AfterValidator(_power_of_two)]
Width = Annotated[int, Field(ge=1, le=16_384)]
Batch = Annotated[int, Field(ge=4, le=65_536), AfterValidator(_whole_groups)]
InputSize = Annotated[int, Field(ge=28, le=1024)]
Precision = Literal["auto", "bf16", "fp32"]


def _weights_digest(path: str | None, section: str) -> str | None:
    if path and not Path(path).is_file():
        raise UserError(f"{section}.weights: there is no file at {path}.")
    return files.digest(Path(path)) if path else None


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        validate_default=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
    )

    @field_validator("*", mode="before")
    @classmethod
    def _no_truth_for_a_number(cls, value: Any, info: ValidationInfo) -> Any:
        values = value if isinstance(value, list | tuple) else [value]
        kind = cls.model_fields[str(info.field_name)].annotation
        if kind is not bool and any(isinstance(one, bool) for one in values):
            raise ValueError("is no switch, and should be a number or a name")
        return value


class DataConfig(Section):
    resolution: Resolution = 64
    """Side of the packed images. Raised to `gan.resolution` when that is higher."""
    fit: Literal["crop", "pad"] = "crop"
    """How an image becomes the GAN's square: its centre, or all of it on white."""
    max_pixels: Count = 250_000_000
    """An image with more pixels is skipped, and listed in the manifest."""
    max_archive_gb: Positive = 2000
    """An archive that unpacks to more is refused."""
    max_archive_files: Count = 20_000_000
    """An archive with more members is refused."""


class FeaturesConfig(Section):
    backbone: Literal["dinov2", "resnet34"] = "dinov2"
    """The network whose features are ranked: DINOv2-S, or the paper's ResNet34."""
    resolution: InputSize | None = None
    """Side of the network's input. By default 224, or 126 in int8."""
    weights: str | None = None
    """A local safetensors file, in place of the download from the Hugging Face hub."""
    precision: Precision = "auto"
    """`auto` is int8 for DINOv2 on a CPU, and else bf16 where the hardware computes it natively."""

    def weights_digest(self) -> str | None:
        return _weights_digest(self.weights, "features")


class RankingConfig(Section):
    method: Literal["stationary", "gaussian", "random"] = "stationary"
    """Stationary centrality, or one of its two controls."""
    neighbours: Literal["wide", "paper"] = "wide"
    """`wide` is K = m/4, solved on landmarks. `paper` is K = 4 ln m on the whole graph."""
    landmarks: Annotated[int, Field(ge=16, le=32_768)] = 2048
    """How many images the wide chain is solved on."""

    @property
    def by_subject(self) -> bool:
        """The paper's neighbourhoods, and the controls, rank the set as one."""
        return self.method == "stationary" and self.neighbours == "wide"


class DefectsConfig(Section):
    copies: bool = True
    """Of a clump of copies, resized and cropped ones included, keep only the best."""
    placeholders: bool = True
    """Drop a picture that floods the set. If it shows a kept subject, keep it once."""
    blank: bool = True
    """Drop frames that show nothing."""
    small: Share | None = 0.5
    """Drop an image whose mean side is under this share of the median, and under the GAN's."""
    blurry: Share | None = 0.5
    """Drop an image whose sharpness is under this share of the median."""
    watermark: Positive | None = 4
    """Drop an image that lies this many standard deviations towards watermarked ones."""


class WordsConfig(Section):
    names: bool = True
    """Let CLIP name the subjects. If not they are numbered, and none counts as unrelated."""
    weights: str | None = None
    """A local safetensors file, in place of the download from the Hugging Face hub."""
    sample: Annotated[int, Field(ge=16, le=8192)] = 256
    """About how many images CLIP sees."""

    def weights_digest(self) -> str | None:
        return _weights_digest(self.weights, "words")


class GuidanceConfig(Section):
    method: Literal[
        "auto",
        "harmonic",
        "regularised_harmonic",
        "soft_harmonic",
        "eigenvectors",
        "eigenfunctions",
        "online",
        "laplacian_svm",
        "max_margin_cut",
        "transductive_svm",
    ] = "auto"
    """How marks and words are spread. `auto` picks by the number of images."""


class CurriculumConfig(Section):
    algorithm: Literal["branch", "active_set", "scratch", "search"] = "branch"
    """All stages go on from one model; the paper's Algorithm 2; its Algorithm 1; or part of it."""
    stages: Annotated[int, Field(ge=1, le=100)] = 6
    """How many stages, evenly spaced from `first_share` of the kept images to all of them."""
    first_share: Share = 0.5
    """See `stages`."""
    shares: Annotated[tuple[Share, ...], Field(min_length=1)] | None = None
    """The share of the images in each stage, in place of even spacing."""
    base: Count | None = None
    """Images in the first stage. With `increment`, in place of shares."""
    increment: Count | None = None
    """Images added by each later stage."""
    start_at_critical: bool = False
    """Start the stages at the percolation critical point."""
    active_size: Count | None = None
    """Images in the active set. By default the new slice and all the earlier images."""
    stage_kimg: Positive = 300
    """Thousands of images shown in a stage that goes on from another model."""

    @model_validator(mode="after")
    def _one_way_to_give_stages(self) -> Self:
        if (self.base is None) != (self.increment is None):
            raise ValueError("base and increment go together")
        if self.base and self.shares:
            raise ValueError("give either shares, or base and increment (set the other to null)")
        if self.active_size and self.increment and self.active_size < self.increment:
            raise ValueError("active_size must be at least increment")
        return self


class GanConfig(Section):
    resolution: Resolution = 64
    """Side of the generated images."""
    latent: Width = 512
    """Length of the latent vector."""
    max_width: Width = 512
    """A level has min(`width_base` / its resolution, `max_width`) channels."""
    width_base: Count = 16384
    """See `max_width`."""
    kimg: Positive = 6000
    """Thousands of real images shown when training from scratch."""
    growth: Annotated[float, Field(ge=0, lt=1)] = 0.4
    """The share of `kimg` spent growing, in equal holds and fades."""
    batch: Batch = 32
    """Batch size at full resolution. It doubles with each level down, up to `max_batch`."""
    max_batch: Batch = 128
    """See `batch`."""
    loss: Literal["wgan-gp", "r1"] = "wgan-gp"
    """ProGAN's own loss, or the non-saturating one with an R1 penalty on a quarter of the batch."""
    r1_gamma: Positive = 0.1
    """The weight of the R1 penalty."""
    lr: Positive = 0.001
    """Adam's learning rate."""
    discriminator_lr: Positive = 1
    """The discriminator's learning rate, as a multiple of `lr`."""
    bias_lr: Positive = 1
    """The biases' learning rate, as a multiple of their network's."""
    later_lr: Positive = 1
    """The learning rate once `kimg` is used up, as a multiple of `lr`."""
    orthogonalise: bool = False
    """Even out the singular values of each layer's gradient before Adam takes it."""
    ema: Annotated[float, Field(ge=0, lt=1)] = 0.999
    """Decay per step of the generator's moving average."""
    mirror: bool = True
    """Flip real images left to right at random."""
    augment: bool = True
    """Augment what the discriminator sees, as strongly as it overfits."""
    conditional: bool = True
    """When several subjects are kept, learn to draw each on request."""
    start_from: str | None = None
    """A run folder, model file or MLflow model URI to start from, in place of random weights."""
    precision: Precision = "auto"
    """`auto` is bf16 where the hardware computes it natively."""


class MetricConfig(Section):
    distance: Literal["frechet", "kid", "swd"] = "frechet"
    """The distance that drives selection."""
    backbone: Literal["fid", "inception", "resnet34", "dinov2"] = "fid"
    """The network that gives the features. Only `fid`, pytorch-fid's own, gives FID."""
    resolution: InputSize | None = None
    """Side of the network's input, if not its own. `fid` always takes 299."""
    weights: str | None = None
    """A local weights file, in place of the download."""
    samples: Annotated[int, Field(ge=16, le=1_000_000)] = 50_000
    """Generated images per score. Every stage gets the same latents."""
    reference: Annotated[str, Field(min_length=1)] = "own"
    """What a stage is scored against: `own` (its curriculum), `all`, or a set of clean images."""

    @model_validator(mode="after")
    def _input_size_fits(self) -> Self:
        if self.backbone == "fid" and self.resolution not in (None, 299):
            raise ValueError("FID is defined at 299 px: set resolution to null")
        if self.backbone == "inception" and (self.resolution or 299) < 75:
            raise ValueError("inception needs a resolution of at least 75")
        return self

    def weights_digest(self) -> str | None:
        """FID's weights are the same wherever they lie, since their checksum is verified."""
        return None if self.backbone == "fid" else _weights_digest(self.weights, "metric")

    @property
    def has_clean_set(self) -> bool:
        return self.reference not in ("own", "all")

    @property
    def name(self) -> str:
        """The score's name. Each pair of distance and network has its own."""
        if self.distance == "swd":
            return "swd"
        if self.backbone == "fid":
            return "fid" if self.distance == "frechet" else "kid"
        return f"{self.distance}_{self.backbone}"


class SelectionConfig(Section):
    rule: Literal["guarded", "argmin"] = "guarded"
    """`guarded` keeps the cut unless another stage is clearly better. `argmin` is the paper's."""
    noise: Annotated[float, Field(ge=0, lt=1)] = 0.15
    """`guarded` takes a gain of less than this share of the score for chance."""


class ControlsConfig(Section):
    enabled: bool = False
    """Also train on all the data, and on a random subset, at the chosen model's budget."""
    seeds: Count = 1
    """How many seeds each side of that comparison gets."""


class TrackingConfig(Section):
    enabled: bool = True
    """Record the run in MLflow."""
    uri: str | None = None
    """The tracking server. By default MLFLOW_TRACKING_URI, or else SQLite in the run folder."""
    experiment: Annotated[str, Field(min_length=1)] = "cluster-curriculum"
    """The MLflow experiment."""


class RuntimeConfig(Section):
    """Settings that change how work is done, and never make finished work stale."""

    cache: str | None = None
    """Folder or s3:// prefix for decoded images and features. By default in the run folder."""
    compile: Literal["auto", "always", "never"] = "auto"
    """`auto` compiles the training step on a GPU, where a level is long enough to repay it."""
    checkpoint_seconds: Annotated[float, Field(ge=0)] = 300
    """Time between checkpoints."""
    preview_seconds: Annotated[float, Field(ge=0)] = 30
    """Time between the sample grids and scores that appear while a stage trains."""
    processes: Annotated[int, Field(ge=1, le=64)] = 1
    """How many GPUs of this machine, or CPU processes, share each batch."""
    micro_batch: Batch | None = None
    """The most images that one process takes at once. Their gradients are accumulated."""

    def cache_at(self, root: Path) -> str:
        """The cache of the run folder `root`, in its one spelling."""
        given = self.cache or str(root / "cache")
        return given.rstrip("/") if "://" in given else str(Path(given).expanduser().resolve())


class Config(Section):
    preset: str | None = None
    """The preset that the other settings start from. The defaults are `standard`."""
    images: str = "src/cluster_curriculum/data/sample/shoes-clothes.npy"
    """The images for `dvc repro`. The command line takes them as an argument."""
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0
    """Seeds the ranking, the training and the latents."""
    device: Annotated[str, Field(pattern=r"^(auto|cpu|cuda(:\d+)?)$")] = "auto"
    """`auto`, `cpu`, `cuda` or `cuda:N`."""
    want: Words | None = None
    """Words, `main` (the largest subject alone) or `all`. By default all related subjects."""
    avoid: Words | None = None
    """Words for what is not wanted."""
    trainer: Annotated[str, Field(pattern=r"^\w+(\.\w+)*(:\w+(\.\w+)*)?$")] | None = None
    """`module:name` of your own `train` and `draw` functions, in place of ProGAN."""
    data: DataConfig = DataConfig()
    features: FeaturesConfig = FeaturesConfig()
    ranking: RankingConfig = RankingConfig()
    words: WordsConfig = WordsConfig()
    defects: DefectsConfig = DefectsConfig()
    guidance: GuidanceConfig = GuidanceConfig()
    curriculum: CurriculumConfig = CurriculumConfig()
    gan: GanConfig = GanConfig()
    metric: MetricConfig = MetricConfig()
    selection: SelectionConfig = SelectionConfig()
    controls: ControlsConfig = ControlsConfig()
    tracking: TrackingConfig = TrackingConfig()
    runtime: RuntimeConfig = RuntimeConfig()

    @property
    def wanted_words(self) -> str | None:
        return None if self.want in KEYWORDS else self.want

    @property
    def needs_clip(self) -> bool:
        return bool(
            self.wanted_words or self.avoid or (self.words.names and self.ranking.by_subject)
        )

    @property
    def beyond_cut(self) -> bool:
        """Whether the reference can vouch for images that the ranking did not keep."""
        return self.metric.reference != "own" and self.want != "main"

    @property
    def recipe(self) -> dict[str, Any]:
        """The settings that decide a run's result. They hold no credential."""
        recipe = self.model_dump(mode="json", include=set(RECIPE))
        recipe["metric"]["reference"] = without_credentials(self.metric.reference)
        recipe["gan"]["start_from"] = (start := self.gan.start_from) and without_credentials(start)
        return recipe

    @property
    def ingest(self) -> DataConfig:
        """`data`, at the resolution that the GAN needs."""
        resolution = max(self.data.resolution, self.gan.resolution)
        return self.data.model_copy(update={"resolution": resolution})


RECIPE = tuple(
    name
    for name in Config.model_fields
    if name not in ("preset", "images", "device", "tracking", "runtime")
)
