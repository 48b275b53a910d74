# The images for `dvc repro`. The command line takes them as an argument.
images: "src/cluster_curriculum/data/sample/shoes-clothes.npy"
# Seeds the ranking, the training and the latents.
seed: 0
# `auto`, `cpu`, `cuda` or `cuda:N`.
device: "auto"
# Words, `main` (the largest subject alone) or `all`. By default all related subjects.
want: null
# Words for what is not wanted.
avoid: null
# `module:name` of your own `train` and `draw` functions, in place of ProGAN.
trainer: null

data:
  # Side of the packed images. Raised to `gan.resolution` when that is higher.
  resolution: 64
  # How an image becomes the GAN's square: its centre, or all of it on white.
  fit: "crop"
  # An image with more pixels is skipped, and listed in the manifest.
  max_pixels: 250000000
  # An archive that unpacks to more is refused.
  max_archive_gb: 2000.0
  # An archive with more members is refused.
  max_archive_files: 20000000

features:
  # The network whose features are ranked: DINOv2-S, or the paper's ResNet34.
  backbone: "dinov2"
  # Side of the network's input. By default 224, or 126 in int8.
  resolution: 112
  # A local safetensors file, in place of the download from the Hugging Face hub.
  weights: null
  # `auto` is int8 for DINOv2 on a CPU, and else bf16 where the hardware computes it natively.
  precision: "auto"

ranking:
  # Stationary centrality, or one of its two controls.
  method: "stationary"
  # `wide` is K = m/4, solved on landmarks. `paper` is K = 4 ln m on the whole graph.
  neighbours: "wide"
  # How many images the wide chain is solved on.
  landmarks: 2048

words:
  # Let CLIP name the subjects. If not they are numbered, and none counts as unrelated.
  names: false
  # A local safetensors file, in place of the download from the Hugging Face hub.
  weights: null
  # About how many images CLIP sees.
  sample: 256

defects:
  # Of a clump of copies, resized and cropped ones included, keep only the best.
  copies: true
  # Drop a picture that floods the set. If it shows a kept subject, keep it once.
  placeholders: true
  # Drop frames that show nothing.
  blank: true
  # Drop an image whose mean side is under this share of the median, and under the GAN's.
  small: 0.5
  # Drop an image whose sharpness is under this share of the median.
  blurry: 0.5
  # Drop an image that lies this many standard deviations towards watermarked ones.
  watermark: 4.0

guidance:
  # How marks and words are spread. `auto` picks by the number of images.
  method: "auto"

curriculum:
  # All stages go on from one model; the paper's Algorithm 2; its Algorithm 1; or part of it.
  algorithm: "branch"
  # How many stages, evenly spaced from `first_share` of the kept images to all of them.
  stages: 3
  # See `stages`.
  first_share: 0.4
  # The share of the images in each stage, in place of even spacing.
  shares: null
  # Images in the first stage. With `increment`, in place of shares.
  base: null
  # Images added by each later stage.
  increment: null
  # Start the stages at the percolation critical point.
  start_at_critical: false
  # Images in the active set. By default the new slice and all the earlier images.
  active_size: null
  # Thousands of images shown in a stage that goes on from another model.
  stage_kimg: 5.0

gan:
  # Side of the generated images.
  resolution: 16
  # Length of the latent vector.
  latent: 32
  # A level has min(`width_base` / its resolution, `max_width`) channels.
  max_width: 32
  # See `max_width`.
  width_base: 256
  # Thousands of real images shown when training from scratch.
  kimg: 44.0
  # The share of `kimg` spent growing, in equal holds and fades.
  growth: 0.2
  # Batch size at full resolution. It doubles with each level down, up to `max_batch`.
  batch: 32
  # See `batch`.
  max_batch: 32
  # ProGAN's own loss, or the non-saturating one with an R1 penalty on a quarter of the batch.
  loss: "r1"
  # The weight of the R1 penalty.
  r1_gamma: 1.0
  # Adam's learning rate.
  lr: 0.02
  # The discriminator's learning rate, as a multiple of `lr`.
  discriminator_lr: 0.5
  # The biases' learning rate, as a multiple of their network's.
  bias_lr: 0.1
  # The learning rate once `kimg` is used up, as a multiple of `lr`.
  later_lr: 0.5
  # Even out the singular values of each layer's gradient before Adam takes it.
  orthogonalise: true
  # Decay per step of the generator's moving average.
  ema: 0.996
  # Flip real images left to right at random.
  mirror: true
  # Augment what the discriminator sees, as strongly as it overfits.
  augment: true
  # When several subjects are kept, learn to draw each on request.
  conditional: true
  # A run folder, model file or MLflow model URI to start from, in place of random weights.
  start_from: null
  # `auto` is bf16 where the hardware computes it natively.
  precision: "fp32"

metric:
  # The distance that drives selection.
  distance: "frechet"
  # The network that gives the features. Only `fid`, pytorch-fid's own, gives FID.
  backbone: "resnet34"
  # Side of the network's input, if not its own. `fid` always takes 299.
  resolution: 32
  # A local weights file, in place of the download.
  weights: null
  # Generated images per score. Every stage gets the same latents.
  samples: 2000
  # What a stage is scored against: `own` (its curriculum), `all`, or a set of clean images.
  reference: "own"

selection:
  # `guarded` keeps the cut unless another stage is clearly better. `argmin` is the paper's.
  rule: "guarded"
  # `guarded` takes a gain of less than this share of the score for chance.
  noise: 0.15

controls:
  # Also train on all the data, and on a random subset, at the chosen model's budget.
  enabled: false
  # How many seeds each side of that comparison gets.
  seeds: 1

tracking:
  # Record the run in MLflow.
  enabled: true
  # The tracking server. By default MLFLOW_TRACKING_URI, or else SQLite in the run folder.
  uri: null
  # The MLflow experiment.
  experiment: "cluster-curriculum"

runtime:
  # Folder or s3:// prefix for decoded images and features. By default in the run folder.
  cache: null
  # `auto` compiles the training step on a GPU, where a level is long enough to repay it.
  compile: "auto"
  # Time between checkpoints.
  checkpoint_seconds: 300.0
  # Time between the sample grids and scores that appear while a stage trains.
  preview_seconds: 30.0
  # How many GPUs of this machine, or CPU processes, share each batch.
  processes: 1
  # The most images that one process takes at once. Their gradients are accumulated.
  micro_batch: null
