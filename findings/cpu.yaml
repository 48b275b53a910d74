# The default ranking and selection, with a GAN that a CPU can train.
preset: demo
features:
  resolution: 224
curriculum:
  stages: 6
  first_share: 0.25
  stage_kimg: 15
gan:
  latent: 64
  max_width: 64
  width_base: 512
  kimg: 160
  loss: r1
  lr: 0.004
  ema: 0.995
metric:
  samples: 5000
